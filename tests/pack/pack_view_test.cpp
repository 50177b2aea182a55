#include <gtest/gtest.h>
#include <xxhash.h>

#include <cstring>

#include "io/read/input.hpp"
#include "io/read/pack.hpp"
#include "runlet/io.hpp"
#include "support/sheets.hpp"

namespace runlet {
namespace {

PackError verdict_on(const std::uint8_t* data, std::size_t size) {
  PackError error = PackError::malformed;
  const bool opened = PackView::open(data, size, &error).has_value();
  EXPECT_EQ(opened, error == PackError::none);
  return error;
}

PackError verdict_on(const Bytes& bytes) { return verdict_on(bytes.data(), bytes.size()); }

// As docs/pack-format.md says, with xxHash's own code.
void seal(Bytes& bytes) {
  const std::uint32_t checksum = XXH32(bytes.data() + 12, bytes.size() - 12, 0);
  std::memcpy(bytes.data() + 8, &checksum, sizeof checksum);
}

void expect_frames(const PackView& pack, const Sheet& sheet) {
  ASSERT_EQ(pack.size(), sheet.frames.size());
  for (std::size_t i = 0; i < pack.size(); ++i) {
    const Frame& frame = sheet.frames[i];
    EXPECT_EQ(pack.name(i), frame.name);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the terminator is on trial
    EXPECT_STREQ(pack.name(i).data(), frame.name.c_str());
    EXPECT_EQ(pack.duration_ms(i), frame.duration_ms);
    EXPECT_EQ(pack.pivot(i), frame.pivot);
    EXPECT_EQ(pack.sprite(i).width(), frame.area.width);
    EXPECT_EQ(test::drawable(pack.sprite(i)), test::drawable(frame.view())) << "frame " << i;
  }
}

void expect_animations(const PackView& pack, const Sheet& sheet) {
  ASSERT_EQ(pack.animation_count(), sheet.animations.size());
  for (const Animation& animation : sheet.animations) {
    const AnimationView::Parts parts = pack.find_animation(animation.name).value().parts();
    EXPECT_EQ(parts.direction, animation.direction);
    EXPECT_EQ(parts.repeat, animation.repeat);
    std::vector<int> frames(parts.length);
    for (std::size_t i = 0; i < parts.length; ++i) frames[i] = parts.step(parts, i).frame;
    EXPECT_EQ(frames, animation.frames);
  }
}

class EachFormat : public testing::TestWithParam<Format> {
 protected:
  void expect_sample(const Bytes& bytes) const {
    const PackView pack = PackView::open(bytes.data(), bytes.size()).value();
    EXPECT_EQ(pack.format(), GetParam());
    EXPECT_EQ(pack.byte_size(), bytes.size());
    expect_frames(pack, sheet);
    expect_animations(pack, sheet);
  }

  const Sheet sheet = test::sample_sheet(GetParam() != Format::index8);
  const Bytes packed = make_pack(sheet, {.format = GetParam()});
};

INSTANTIATE_TEST_SUITE_P(Pack, EachFormat,
                         testing::Values(Format::index8, Format::rgb565, Format::rgb565_be,
                                         Format::bgra32, Format::rgba32));

TEST_P(EachFormat, HoldsTheWholeSheet) { expect_sample(packed); }

// These files were written by the first release. Never make them again.
TEST_P(EachFormat, OpensVersion1Whole) {
  const std::string name = std::string(name_of(GetParam())) + ".rlp";
  const Bytes stored = detail::read_bytes(std::filesystem::path(STORED_PACKS) / name);
  ASSERT_EQ(stored[4], 1);
  expect_sample(stored);
}

TEST_P(EachFormat, ReadsBackIntoASheetThatPacksTheSame) {
  EXPECT_EQ(make_pack(detail::read_pack({"a.rlp", packed}), {.format = GetParam()}), packed);
}

TEST_P(EachFormat, RefusesEveryTruncation) {
  for (std::size_t size = 0; size < packed.size(); ++size) {
    const Bytes start(packed.data(), packed.data() + size);
    ASSERT_EQ(verdict_on(start), size < 4 ? PackError::not_a_pack : PackError::truncated) << size;
  }
}

TEST_P(EachFormat, RefusesEveryFlippedBit) {
  for (std::size_t bit = 0; bit < packed.size() * 8; ++bit) {
    Bytes bytes = packed;
    bytes[bit / 8] ^= 1 << bit % 8;
    ASSERT_NE(verdict_on(bytes), PackError::none) << "byte " << bit / 8;
  }
}

void use_everything(const PackView& pack) {
  Image screen(140, 8, pack.format());
  for (std::size_t i = 0; i < pack.size(); ++i) {
    EXPECT_EQ(draw(screen.surface(), pack.sprite(i), {1, 1}), DrawResult::ok);
    EXPECT_EQ(pack.name(pack.find(pack.name(i)).value()), pack.name(i));
  }
  for (std::size_t i = 0; i < pack.animation_count(); ++i) {
    EXPECT_LT(pack.animation(i).frame_at(123), pack.size());
  }
}

// The sanitizers watch this one.
TEST_P(EachFormat, WhatOpensWithAForgedChecksumIsSafeToUse) {
  int refused = 0;
  for (std::size_t at = 12; at < packed.size(); ++at) {
    for (const int change : {0x01, 0x02, 0x80, 0xFF}) {
      Bytes bytes = packed;
      bytes[at] ^= change;
      seal(bytes);
      const std::optional<PackView> pack = PackView::open(bytes.data(), bytes.size());
      refused += pack ? 0 : 1;
      if (!pack) continue;
      use_everything(*pack);
      EXPECT_EQ(detail::read_pack({"a.rlp", bytes}).frames.size(), pack->size());
    }
  }
  EXPECT_GT(refused, 1000);
}

TEST(Pack, ChecksumIsXxh32) {
  Sheet sheet;
  for (int frames = 0; frames < 9; ++frames) {
    const Bytes packed = make_pack(sheet);
    Bytes sealed = packed;
    seal(sealed);
    EXPECT_EQ(sealed, packed);
    EXPECT_EQ(verdict_on(packed), PackError::none);
    sheet.frames.push_back(test::indexed_frame("abc", frames, 1, {{1, 2, 3, 255}}));
  }
}

TEST(Pack, SaysWhyItRefuses) {
  const Bytes packed = make_pack(test::sample_sheet(false));
  const auto with = [&](std::size_t at, std::uint8_t value) {
    Bytes bytes = packed;
    bytes[at] = value;
    return verdict_on(bytes);
  };
  EXPECT_EQ(with(1, 'P'), PackError::not_a_pack);
  EXPECT_EQ(with(4, 2), PackError::newer_version);
  EXPECT_EQ(with(50, 0xEE), PackError::bad_checksum);
  EXPECT_EQ(verdict_on(nullptr, 100), PackError::not_a_pack);

  Bytes shifted = packed;
  shifted.insert(shifted.begin(), 0);
  EXPECT_EQ(verdict_on(shifted.data() + 1, packed.size()), PackError::misaligned);
}

TEST(Pack, OpensAtTheStartOfALargerPartition) {
  Bytes flash = make_pack(test::sample_sheet(false));
  const std::size_t size = flash.size();
  flash.resize(size + 999, 0xFF);
  EXPECT_EQ(PackView::open(flash.data(), flash.size()).value().byte_size(), size);
  EXPECT_THROW(detail::read_pack({"a.rlp", flash}), Error);
}

TEST(Pack, FindsTheFirstFrameOfAName) {
  const Bytes bytes = make_pack(test::sample_sheet(false));
  const PackView pack = PackView::open(bytes.data(), bytes.size()).value();
  EXPECT_EQ(pack.find("walk 1"), 0U);
  EXPECT_EQ(pack.find("\xC3\xA9t\xC3\xA9"), 3U);
  EXPECT_EQ(pack.find(""), 4U);
  EXPECT_EQ(pack.find("walk"), std::nullopt);
  EXPECT_FALSE(pack.find_animation("walk 1"));
}

TEST(Pack, GivesNothingPastTheEnd) {
  const Bytes bytes = make_pack(test::sample_sheet(false));
  const PackView pack = PackView::open(bytes.data(), bytes.size()).value();
  EXPECT_EQ(pack.sprite(pack.size()).width(), 0);
  EXPECT_EQ(pack.name(pack.size()), "");
  EXPECT_EQ(pack.duration_ms(pack.size()), 0);
  EXPECT_EQ(pack.pivot(pack.size()), Point{});
  EXPECT_EQ(pack.animation(pack.animation_count()).size(), 0U);
  EXPECT_EQ(pack.palette(pack.palette_count()), nullptr);
}

TEST(Pack, HoldsTheMostFramesAndNoMore) {
  Sheet sheet;
  for (int i = 0; i < max_frames; ++i) {
    sheet.frames.push_back(test::color_frame(
        std::to_string(i), 1, 1, [i](int, int) { return test::color_of(i, i >> 8, 0); }));
  }
  const Bytes bytes = make_pack(sheet);
  const PackView pack = PackView::open(bytes.data(), bytes.size()).value();
  EXPECT_EQ(pack.find("65534"), 65534U);
  EXPECT_EQ(test::drawable(pack.sprite(65534)), (Bytes{254, 255, 0, 255}));

  sheet.frames.push_back(sheet.frames[0]);
  EXPECT_THROW(make_pack(sheet), Error);
}

}  // namespace
}  // namespace runlet
