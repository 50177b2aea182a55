#include "runlet/core/transform.hpp"

#include "core/transform/canvas.hpp"

namespace runlet {

using detail::Canvas;

Transformed rotated(RleView sprite, double degrees, Point pivot) {
  return rotate(Canvas(sprite, pivot), degrees).finish();
}

Transformed rotated(RleView sprite, double degrees) {
  return rotated(sprite, degrees, {sprite.width() / 2, sprite.height() / 2});
}

Transformed resized(RleView sprite, int width, int height, Point pivot) {
  return resize(Canvas(sprite, pivot), width, height).finish();
}

Transformed outlined(RleView sprite, Ink ink, int thickness, Point pivot) {
  return outline(Canvas(sprite, pivot), ink, thickness).finish();
}

RleSprite recolored(RleView sprite, const std::function<Color(Color)>& recolor) {
  Canvas canvas(sprite, {});
  canvas.recolor(recolor);
  return canvas.finish().sprite;
}

RleSprite recolored(RleView sprite, const RemapTable& remap) {
  return transformed(sprite, {}, {.remap = remap}).sprite;
}

Transformed transformed(RleView sprite, Point pivot, const Transform& transform) {
  Canvas canvas(sprite, pivot);
  if (transform.remap) canvas.remap(*transform.remap);
  if (transform.recolor) canvas.recolor(transform.recolor);
  if (transform.width != 0 || transform.height != 0) {
    canvas = resize(canvas, transform.width != 0 ? transform.width : sprite.width(),
                    transform.height != 0 ? transform.height : sprite.height());
  }
  if (transform.degrees != 0) canvas = rotate(canvas, transform.degrees);
  if (transform.outline) canvas = outline(canvas, *transform.outline, transform.thickness);
  return canvas.finish();
}

}  // namespace runlet
