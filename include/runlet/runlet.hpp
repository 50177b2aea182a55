#pragma once

// Encoding and the vector path, on top of <runlet/rle.hpp>.

#include "runlet/core/batch.hpp"
#include "runlet/core/encode.hpp"
#include "runlet/core/error.hpp"
#include "runlet/core/image.hpp"
#include "runlet/core/sprite.hpp"
#include "runlet/core/sprite_cache.hpp"
#include "runlet/core/transform.hpp"
#include "runlet/rle.hpp"
