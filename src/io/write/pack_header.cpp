#include <fmt/format.h>

#include <array>
#include <cstring>
#include <iterator>

#include "io/read/text.hpp"
#include "io/write/common.hpp"
#include "io/write/identifiers.hpp"
#include "rle/pack_layout.hpp"
#include "runlet/core/error.hpp"
#include "runlet/rle/pack.hpp"

namespace runlet {
namespace {

constexpr std::string_view opening =
    R"(/* A runlet pack of {format} sprites, made by "runlet pack". Do not edit.

   Open it with runlet::PackView::open({array}, sizeof {array}).
   Any number of C and C++ files may include this: the program gets one array. */

#ifndef {prefix}_RLP_{checksum:08X}_H
#define {prefix}_RLP_{checksum:08X}_H
)";

// A weak symbol alone leaves each object file's copy in the program; the section lets it go.
constexpr std::string_view array_opening = R"(
/* The linker knows the array by its checksum, so that it never merges two different packs. */
#define {array} {array}_{checksum:08x}

#ifdef __cplusplus
extern "C" {{
extern
#endif
#if defined(__cpp_inline_variables)
inline
#elif defined(_WIN32)
__declspec(selectany)
#elif defined(__ELF__)
__attribute__((weak, section(".gnu.linkonce.r.{array}_{checksum:08x}")))
#else
__attribute__((weak))
#endif
#ifdef _MSC_VER
__declspec(align(4))
#else
__attribute__((aligned(4)))
#endif
const unsigned char {array}_{checksum:08x}[{size}] = {{
)";

constexpr std::string_view closing = R"(};
#ifdef __cplusplus
}
#endif

#endif
)";

void append(Bytes& out, std::string_view text) { out.insert(out.end(), text.begin(), text.end()); }

// "PREFIX_X" for each name, and "PREFIXS" for their number, which no name can turn into.
std::string enum_of(const std::string& prefix, const std::vector<std::string>& names) {
  std::string text = "\nenum {\n";
  std::size_t index = 0;
  for (const std::string& identifier : detail::make_identifiers(prefix, names)) {
    fmt::format_to(std::back_inserter(text), "  {} = {},\n", identifier, index++);
  }
  return text + fmt::format("  {}S = {}\n}};\n", prefix, index);
}

void append_numbers(Bytes& out, std::span<const std::uint8_t> bytes) {
  constexpr std::size_t per_line = 20;
  using Number = std::array<char, 5>;
  std::array<Number, 256> numbers = {};
  for (int i = 0; i < 256; ++i) fmt::format_to(numbers[i].data(), "0x{:02x},", i);

  std::size_t at = out.size();
  out.resize(at + bytes.size() * sizeof(Number) + (bytes.size() + per_line - 1) / per_line, '\n');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::memcpy(&out[at], &numbers[bytes[i]], sizeof(Number));
    at += sizeof(Number) + (i % per_line == per_line - 1 ? 1 : 0);
  }
}

}  // namespace

Bytes make_pack_header(std::span<const std::uint8_t> pack, std::string_view name) {
  PackError error = PackError::none;
  const std::optional<PackView> view = PackView::open(pack.data(), pack.size(), &error);
  if (!view) throw Error(describe(error));

  std::vector<std::string> frames;
  std::vector<std::string> animations;
  frames.reserve(view->size());
  animations.reserve(view->animation_count());
  for (std::size_t i = 0; i < view->size(); ++i) frames.emplace_back(view->name(i));
  for (std::size_t i = 0; i < view->animation_count(); ++i) {
    animations.emplace_back(view->animation(i).name());
  }

  const std::string prefix = detail::identifier_prefix(name);
  const auto fill_in = [&](std::string_view text) {
    return fmt::format(
        fmt::runtime(text), fmt::arg("prefix", prefix),
        fmt::arg("array", detail::lower(prefix) + "_rlp"),
        fmt::arg("checksum", reinterpret_cast<const detail::rlp::Header*>(pack.data())->checksum),
        fmt::arg("format", name_of(view->format())), fmt::arg("size", pack.size()));
  };
  Bytes out = detail::bytes_of(fill_in(opening) + enum_of(prefix + "_FRAME", frames) +
                               enum_of(prefix + "_ANIMATION", animations) + fill_in(array_opening));
  out.reserve(out.size() + pack.size() * 6 + closing.size());
  append_numbers(out, pack);
  append(out, closing);
  return out;
}

}  // namespace runlet
