#include "support/canvas.hpp"

#include <algorithm>
#include <vector>

namespace runlet::test {
namespace {

constexpr std::uint8_t canary = 0xC5;
constexpr int watched_bytes = 80;

int row_size(const Surface& surface) { return surface.width * bytes_per_pixel(surface.format); }

std::string bytes_of(const ImageView& image, int x, int y) {
  return testing::PrintToString(std::vector<int>(image.at(x, y), image.at(x + 1, y)));
}

}  // namespace

testing::AssertionResult same_pixels(const ImageView& actual, const ImageView& expected) {
  for (int y = 0; y < actual.height; ++y) {
    const std::uint8_t* row = actual.at(0, y);
    const std::uint8_t* end = actual.at(actual.width, y);
    if (std::equal(row, end, expected.at(0, y))) continue;
    const std::uint8_t* wrong = std::mismatch(row, end, expected.at(0, y)).first;
    const int x = int(wrong - row) / bytes_per_pixel(actual.format);
    return testing::AssertionFailure()
           << "pixel (" << x << ", " << y << ") is " << bytes_of(actual, x, y) << ", not "
           << bytes_of(expected, x, y);
  }
  return testing::AssertionSuccess();
}

void Canvas::reset(int width, int height, Format format, std::optional<Rect> clip) {
  const Rect whole = {0, 0, width, height};
  open_ = clip ? intersect(*clip, whole) : whole;
  open_part_ = {nullptr, open_.width, open_.height, 0, format};
  surface_ = {nullptr, width, height, 0, format};
  watched_.clear();
  const bool fits_rows = height <= fenced_rows && row_size(surface_) <= 4096;
  if (fits_rows && dice_.one_in(2)) {
    lay_out_in_fenced_rows();
  } else {
    lay_out_in_one_block();
  }
  if (open_.height > 0 && dice_.one_in(3)) {
    open_part_.pixels = open_part_.at(0, open_.height - 1);
    open_part_.stride = -open_part_.stride;
  }
  surface_.pixels = open_part_.at(-open_.x, -open_.y);
  surface_.stride = open_part_.stride;

  twin_ = Image(width, height, format);
  for (int y = 0; y < open_.height; ++y) {
    dice_.fill({open_part_.at(0, y), std::size_t(row_size(open_part_))});
    std::copy_n(open_part_.at(0, y), row_size(open_part_), twin().at(open_.x, open_.y + y));
  }
  for (const std::span bytes : watched_) std::ranges::fill(bytes, canary);
}

void Canvas::lay_out_in_one_block() {
  const int used = row_size(open_part_);
  const int padding = dice_.pick({0, 0, dice_.between(1, 70), -row_size(surface_) & 63});
  const std::ptrdiff_t stride = row_size(surface_) + padding;
  const std::ptrdiff_t size = open_.height == 0 ? 0 : (open_.height - 1) * stride + used;
  const std::span memory = block_.stripe();
  const int slack = dice_.one_in(3) ? dice_.between(1, 63) : 0;
  std::uint8_t* start =
      dice_.one_in(2) ? memory.data() + slack : memory.data() + memory.size() - size - slack;
  open_part_.pixels = start;
  open_part_.stride = stride;
  watch(memory, start - 2 * stride - watched_bytes, start);
  for (int y = 1; y < open_.height; ++y) {
    watch(memory, start + (y - 1) * stride + used, start + y * stride);
  }
  watch(memory, start + size, start + size + 2 * stride + watched_bytes);
}

void Canvas::lay_out_in_fenced_rows() {
  const int used = row_size(open_part_);
  const int first = dice_.one_in(2) ? 0 : fenced_rows - std::max(1, open_.height);
  const std::size_t offset = dice_.one_in(2) ? 0 : rows_.stripe().size() - used;
  open_part_.pixels = rows_.stripe(first).data() + offset;
  open_part_.stride = rows_.pitch();
  for (int y = 0; y < open_.height; ++y) {
    const std::uint8_t* row = open_part_.at(0, y);
    watch(rows_.stripe(first + y), row - watched_bytes, row);
    watch(rows_.stripe(first + y), row + used, row + used + watched_bytes);
  }
}

void Canvas::watch(std::span<std::uint8_t> memory, const std::uint8_t* from,
                   const std::uint8_t* to) {
  const auto offset = [&](const std::uint8_t* p) {
    return std::clamp<std::ptrdiff_t>(p - memory.data(), 0, std::ssize(memory));
  };
  watched_.push_back(memory.subspan(offset(from), offset(to) - offset(from)));
}

testing::AssertionResult Canvas::matches_twin() const {
  const auto is_intact = [](std::span<const std::uint8_t> bytes) {
    return std::ranges::count(bytes, canary) == std::ssize(bytes);
  };
  testing::AssertionResult result = std::ranges::all_of(watched_, is_intact)
                                        ? same_pixels(view_of(open_part_), twin_.view().crop(open_))
                                        : testing::AssertionFailure()
                                              << "a byte outside the surface or the clip changed";
  if (!result) {
    result << ", from (" << open_.x << ", " << open_.y << ") of a " << surface_.width << "x"
           << surface_.height << " surface at " << surface_.pixels << ", stride "
           << surface_.stride;
  }
  return result;
}

}  // namespace runlet::test
