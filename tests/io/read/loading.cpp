#include "loading.hpp"

#include <png.h>

#include <algorithm>
#include <cstdio>

#include "runlet/core/error.hpp"

namespace runlet::test {

namespace fs = std::filesystem;

Image libpng_image(const fs::path& path, bool keep_indices) {
  std::FILE* const file = std::fopen(path.string().c_str(), "rb");
  const auto quiet = [](png_structp, png_const_charp) {};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, quiet);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file);
  png_read_info(png, info);
  const bool indexed = keep_indices && png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
  png_set_packing(png);
  if (!indexed) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
  }
  Image image(png_get_image_width(png, info), png_get_image_height(png, info),
              indexed ? Format::index8 : Format::rgba32);
  std::vector<png_bytep> rows(image.height());
  for (int y = 0; y < image.height(); ++y) rows[y] = image.surface().at(0, y);
  png_read_image(png, rows.data());
  png_destroy_read_struct(&png, &info, nullptr);
  std::fclose(file);
  return image;
}

Bytes pixels_of(const ImageView& view) {
  const Image rgba = to_rgba(view);
  Bytes bytes(rgba.bytes().begin(), rgba.bytes().end());
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = bytes[i | 3] == 0 ? 0 : bytes[i];
  return bytes;
}

Bytes pixels_of(const std::vector<Color>& colors) {
  return pixels_of(ImageView{colors.data(), static_cast<int>(colors.size()), 1, 0, Format::rgba32});
}

Bytes indices_of(const Frame& frame) {
  const ImageView view = frame.view();
  EXPECT_EQ(view.format, Format::index8);
  Bytes indices;
  for (int y = 0; y < view.height; ++y) {
    indices.insert(indices.end(), view.at(0, y), view.at(view.width, y));
  }
  return indices;
}

std::vector<std::string> names_of(const Sheet& sheet) {
  std::vector<std::string> names(sheet.frames.size());
  std::ranges::transform(sheet.frames, names.begin(), &Frame::name);
  return names;
}

std::vector<fs::path> samples(const std::string& folder, const std::string& extension) {
  std::vector<fs::path> paths;
  for (const auto& entry : fs::recursive_directory_iterator(shared("samples/" + folder))) {
    if (entry.path().extension() == extension) paths.push_back(entry.path());
  }
  return paths;
}

fs::path Loading::put(const std::string& name, const Bytes& bytes) const {
  keep_seed(bytes);
  write_file(dir / name, bytes, {.create_folders = true});
  return dir / name;
}

fs::path Loading::put(const std::string& name, const std::string& text) const {
  return put(name, Bytes(text.begin(), text.end()));
}

std::string Loading::refusal(const fs::path& path, const LoadOptions& options) const {
  try {
    load(path, options);
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), testing::StartsWith(dir.path().string()));
    EXPECT_THAT(error.what(), testing::Not(testing::HasSubstr("\n")));
    return error.what();
  }
  ADD_FAILURE() << path << " was loaded";
  return "";
}

}  // namespace runlet::test
