#include "runlet/rle/view.hpp"
