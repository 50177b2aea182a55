#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "io/read/input.hpp"
#include "io/write/identifiers.hpp"
#include "next/runtime/embedded.hpp"
#include "next/runtime/memory.hpp"
#include "next/runtime/set_image.hpp"
#include "runlet/core/error.hpp"
#include "runlet/next/program_files.hpp"

namespace runlet::next {
namespace {

namespace fs = std::filesystem;

// z88dk cannot spread one binary file over pages, so it gets the bytes page by page.
Bytes z88dk_pages(std::span<const std::uint8_t> image) {
  constexpr std::size_t line = 32;
  Bytes text;
  const auto out = std::back_inserter(text);
  fmt::format_to(out, "; Made by runlet next: the .dat file for z88dk, from page {}.\n",
                 detail::first_free_page);
  for (std::size_t at = 0; at < image.size(); at += line) {
    if (at % detail::page_size == 0) {
      fmt::format_to(out, "\n  SECTION PAGE_{}\n",
                     detail::first_free_page + at / detail::page_size);
    }
    fmt::format_to(out, "  defb {}\n", fmt::join(image.subspan(at, line), ","));
  }
  return text;
}

}  // namespace

std::vector<OutputFile> runtime_files(const SpriteSet& set, const fs::path& base) {
  if (runlet::detail::identifier_prefix(base.filename().string()) == "RUNLET") {
    throw Error(fmt::format("{}: the runtime's own files have that name: give the set another",
                            runlet::detail::printable(base.string())));
  }
  const fs::path data = fs::path(base) += ".dat";
  const Bytes image = detail::set_image(set, data);
  std::vector<OutputFile> files = {{data, image},
                                   {fs::path(base) += "_pages.asm", z88dk_pages(image)}};
  const auto add = [&](const char* name, detail::embedded::File file) {
    files.push_back({base.parent_path() / name, {file.begin(), file.end()}});
  };
  add("runlet.asm", detail::embedded::runlet_asm);
  add("runlet.h", detail::embedded::runlet_h);
  add("runlet_z88dk.asm", detail::embedded::runlet_z88dk_asm);
  add("runlet.bin", detail::embedded::runlet_bin);
  add("runlet.bas", detail::embedded::runlet_bas);
  return files;
}

}  // namespace runlet::next
