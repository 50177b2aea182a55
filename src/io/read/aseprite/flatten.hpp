#pragma once

#include <map>
#include <vector>

#include "io/read/aseprite/cels.hpp"
#include "runlet/core/image.hpp"

namespace runlet::detail::aseprite {

/// Makes each frame's picture from its layers.
class Flattener {
 public:
  /// `shown` says which of the layers are drawn.
  Flattener(const Input& input, const Document& document, std::vector<bool> shown);

  /// Frames come in order. An indexed file gives indices, unless the layers blend into colours
  /// that its palette does not have there.
  Image flatten(int frame);

 private:
  /// A cel, or a group that is flattened by itself.
  struct Item {
    int layer;
    const Cel* cel;
  };

  void plan(const Page& page);
  void set_palette(const Page& page);
  int opacity_of(const Item& item) const;
  bool may_mix_colors() const;
  void paint_indices(Image& canvas, int group);
  void paint_colors(Image& canvas, int group);
  const std::uint8_t* as_rgba(const std::uint8_t* pixels, int count);
  Image indices();
  Image colors();

  const Document& document_;
  std::vector<bool> shown_;
  bool has_background_ = false;
  CelReader cels_;
  std::map<int, std::vector<Item>> items_;  // of each group, from the bottom
  std::vector<Color> palette_;              // as the frame's picture has it
  std::vector<Color> inks_;                 // 256 colours as a cel paints them
  std::vector<Color> row_;
};

}  // namespace runlet::detail::aseprite
