// The arithmetic of a draw, written once over a lane type: one channel when drawing from runs, and
// a vector of them when drawing from blocks. Alpha is a channel like the others.
//
// There is no include guard, as each vector target compiles its own copy. Include this inside a
// namespace that has `mul`, `inverse` (255 - x) and `saturate` (at most 255) for its lanes.

template <class Lane>
[[gnu::always_inline]] inline Lane modulate(Lane source, Lane alpha, Lane by, bool fill) {
  if (fill) return mul(alpha, by);
  return mul(source, by);
}

template <class Lane, class Alpha>
[[gnu::always_inline]] inline Lane over(Lane source, Alpha alpha, Lane destination) {
  return source + mul(destination, inverse(alpha));
}

template <class Lane>
[[gnu::always_inline]] inline Lane blend(Blend mode, Lane source, Lane alpha, Lane destination) {
  if (mode == Blend::over) return over(source, alpha, destination);
  if (mode == Blend::add) return saturate(source + destination);
  return mul(destination, source + inverse(alpha));
}
