#include "io/read/png/chunks.hpp"

#include <zlib.h>

#include "io/read/text.hpp"

namespace runlet::detail::png {
namespace {

struct Chunk {
  std::size_t at;
  std::string_view type;
  ByteSpan body;
};

constexpr std::size_t framing = 12;  // length, type and checksum

Chunk chunk_at(const Input& input, std::size_t at) {
  const ByteSpan rest = input.bytes.subspan(at);
  if (rest.size() < framing || big_endian(rest.first(4)) > rest.size() - framing) {
    input.fail("byte {}: the PNG is cut off: copy or save it again", input.bytes.size());
  }
  const std::size_t size = big_endian(rest.first(4));
  const Chunk chunk = {at, as_text(rest.subspan(4, 4)), rest.subspan(8, size)};
  if (chunk.type == "CgBI") {
    input.fail("is in Apple's CgBI variant of PNG, which is not supported: use the original file");
  }
  if (crc32_z(0, &rest[4], 4 + size) != big_endian(rest.subspan(8 + size, 4))) {
    input.fail("byte {}: the {} chunk is corrupt, its checksum is wrong: copy or save it again", at,
               chunk.type);
  }
  return chunk;
}

class Sorter {
 public:
  explicit Sorter(const Input& input) : input_(input) {}

  void add(const Chunk& chunk) {
    if ((chunk.type == "IHDR") != chunks_.header.empty()) refuse(chunk, "is out of place");
    if (chunk.type == "IHDR") {
      chunks_.header = sized(chunk, header_size);
    } else if (chunk.type == "PLTE") {
      chunks_.palette = chunk.body;
    } else if (chunk.type == "tRNS") {
      chunks_.transparency = chunk.body;
    } else if (chunk.type == "IDAT") {
      chunks_.data.push_back(chunk.body);
      if (chunks_.frames.size() == 1) chunks_.frames[0].data.push_back(chunk.body);
    } else if (chunk.type == "acTL" && chunks_.data.empty()) {
      chunks_.animation = sized(chunk, 8);
    } else if (!chunks_.animation.empty() && (chunk.type == "fcTL" || chunk.type == "fdAT")) {
      add_to_animation(chunk);
    } else if (lower(chunk.type[0]) != chunk.type[0]) {
      refuse(chunk, "is needed to show the picture, but is not standard PNG");
    }
  }

  Chunks finish() && {
    if (chunks_.data.empty()) input_.fail("the PNG has no pixel data (IDAT): save it again");
    return std::move(chunks_);
  }

 private:
  [[noreturn]] void refuse(const Chunk& chunk, std::string_view cause) const {
    input_.fail("byte {}: the {} chunk {}: save the PNG again", chunk.at, chunk.type, cause);
  }

  ByteSpan sized(const Chunk& chunk, std::size_t size) const {
    if (chunk.body.size() != size) refuse(chunk, "has the wrong size");
    return chunk.body;
  }

  void add_to_animation(const Chunk& chunk) {
    if (chunk.body.size() < 4 || big_endian(chunk.body.first(4)) != sequence_++) {
      refuse(chunk, "is out of sequence");
    }
    if (chunk.type == "fcTL") {
      chunks_.frames.push_back({sized(chunk, 26), {}});
    } else {
      if (chunks_.frames.empty()) refuse(chunk, "is out of place");
      chunks_.frames.back().data.push_back(chunk.body.subspan(4));
    }
  }

  const Input& input_;
  Chunks chunks_;
  std::uint32_t sequence_ = 0;
};

}  // namespace

Chunks read_chunks(const Input& input) {
  if (!has_at(input.bytes, 0, signature)) {
    input.fail("byte 0: the PNG signature is cut off or damaged: copy the file again, as binary");
  }
  Sorter sorter(input);
  for (std::size_t at = signature.size();;) {
    const Chunk chunk = chunk_at(input, at);
    if (chunk.type == "IEND") return std::move(sorter).finish();
    sorter.add(chunk);
    at += framing + chunk.body.size();
  }
}

}  // namespace runlet::detail::png
