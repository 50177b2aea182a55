#pragma once

// The part of runlet that needs no heap, exceptions or operating system.

#include "runlet/rle/animation.hpp"
#include "runlet/rle/collision.hpp"
#include "runlet/rle/color.hpp"
#include "runlet/rle/draw.hpp"
#include "runlet/rle/draw_list.hpp"
#include "runlet/rle/geometry.hpp"
#include "runlet/rle/pack.hpp"
#include "runlet/rle/primitives.hpp"
#include "runlet/rle/slot_cache.hpp"
#include "runlet/rle/surface.hpp"
#include "runlet/rle/tables.hpp"
#include "runlet/rle/upload_queue.hpp"
#include "runlet/rle/view.hpp"
