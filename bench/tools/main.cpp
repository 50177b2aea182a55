#include <fmt/format.h>
#include <spng.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <memory>
#include <span>

#include "inputs.hpp"
#include "process.hpp"

// Times the runlet program as its users run it, each run in a process of its own.

namespace runlet::bench {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// The baseline: libspng, which runlet reads PNGs with, to the pixels that runlet works from.
int decode_alone(const char* path) {
  std::vector<char> file(fs::file_size(path));
  std::ifstream(path, std::ios::binary).read(file.data(), std::ssize(file));
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
  spng_set_png_buffer(png.get(), file.data(), file.size());
  std::size_t size = 0;
  if (spng_decoded_image_size(png.get(), SPNG_FMT_PNG, &size) != 0) return 1;
  const auto pixels = std::make_unique_for_overwrite<char[]>(size);
  return spng_decode_image(png.get(), pixels.get(), size, SPNG_FMT_PNG, 0) == 0 ? 0 : 1;
}

Words runlet(Words arguments) {
  arguments.insert(arguments.begin(), RUNLET_PROGRAM);
  return arguments;
}

void time_large_sheets(const fs::path& self, std::span<const fs::path> sets) {
  fmt::print("| art | sheet | decode ms | pack | --grid 64 | grid, --key | grid, rgb565 |\n");
  for (const fs::path& art : sets) {
    in_child([&] { write_large_sheets(art); });
    for (const char* sheet : {"color.png", "indexed.png"}) {
      const std::vector<Cost> costs =
          race({{self.string(), "decode", sheet},
                runlet({"pack", sheet, "-o", "out.rlp"}),
                runlet({"pack", sheet, "-o", "out.rlp", "--grid", "64"}),
                runlet({"pack", sheet, "-o", "out.rlp", "--grid", "64", "--key", "000000"}),
                runlet({"pack", sheet, "-o", "out.rlp", "--grid", "64", "--format", "rgb565"})},
               5);
      fmt::print("| {} | {} | {:.0f} |", art.filename().string(), sheet, costs[0].ms);
      for (const Cost& cost : std::span(costs).subspan(1))
        fmt::print(" {:.2f}x |", cost.ms / costs[0].ms);
      fmt::print("\n");
    }
  }
}

void time_growth() {
  in_child([] {
    write_frames("few", 6'500);
    write_frames("many", 65'000);
  });
  const std::vector<Words> jobs = {
      {"pack", "art.png", "--grid", "24x21", "-o", "out.rlp"},
      {"pack", "art", "-o", "out.rlp"},
      {"pack", "art.ase", "-o", "out.rlp"},
      {"pack", "art.json", "-o", "out.rlp"},
      {"pack", "art.bin", "-o", "out.rlp"},
      {"pack", "art.asm", "-o", "out.rlp"},
      {"pack", "art.rlp", "-o", "out.rlp"},
      {"pack", "art.rlp", "-o", "out.h"},
      {"info", "art.rlp", "--json"},
      {"unpack", "art.rlp", "-o", "out"},
      {"preview", "art.rlp", "-o", "out.png"},
      {"preview", "art.rlp", "-o", "out.gif"},
  };
  fmt::print("| runlet | 6,500 frames: ms | MB | 65,000: ms | MB | time | memory |\n");
  for (const Words& job : jobs) {
    const auto on = [&](const char* folder) {
      Words words = job;
      words[1] = folder + words[1];
      return runlet(words);
    };
    const std::vector<Cost> costs = race({on("few/"), on("many/")}, 3);
    const Cost &few = costs[0], &many = costs[1];
    fmt::print("| `{}` | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.1f}x | {:.1f}x |\n",
               fmt::join(job, " "), few.ms, few.peak_mb, many.ms, many.peak_mb, many.ms / few.ms,
               many.peak_mb / few.peak_mb);
  }
}

void time_refusals() {
  in_child(write_oversized);
  fmt::print("| input | ms | MB | status | message under a cap of 256 MB |\n");
  for (const fs::directory_entry& entry : fs::directory_iterator("past")) {
    const Cost cost = run(runlet({"pack", entry.path().string(), "-o", "out.rlp"}), 256);
    std::string message;
    std::getline(std::ifstream("messages"), message);
    fmt::print("| {} | {:.0f} | {:.0f} | {} | {} |\n", entry.path().filename().string(), cost.ms,
               cost.peak_mb, cost.status, message);
  }
}

int run_suite(const fs::path& self, std::string_view suite, std::span<const fs::path> art) {
  const fs::path scratch = fs::temp_directory_path() / fmt::format("runlet-bench-{}", getpid());
  fs::create_directory(scratch);
  fs::current_path(scratch);
  int status = 0;
  try {
    if (suite == "sheets" && !art.empty()) {
      time_large_sheets(self, art);
    } else if (suite == "growth") {
      time_growth();
    } else if (suite == "limits") {
      time_refusals();
    } else {
      throw std::invalid_argument("usage: tools_bench sheets ART... | growth | limits");
    }
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    status = 1;
  }
  fs::remove_all(scratch);
  return status;
}

}  // namespace
}  // namespace runlet::bench

int main(int argc, char** argv) try {
  using namespace runlet::bench;
  const std::string_view suite = argc > 1 ? argv[1] : "";
  if (suite == "decode" && argc == 3) return decode_alone(argv[2]);
  std::vector<fs::path> art;
  for (int i = 2; i < argc; ++i) art.push_back(fs::canonical(argv[i]));
  return run_suite(fs::absolute(argv[0]), suite, art);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
