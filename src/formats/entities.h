// Entity strings, the text in which zones and compiled maps list their entities:
//
//     {
//     "classname" "mp_tdm_spawn"
//     "origin" "0 128 16"
//     }
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/entities.h"

namespace oiw::formats {

// Reads up to the text's end or its first zero byte. Quotes are optional around a single word, and
// comments are as in C++. Errors name `sourceName` and the line.
std::vector<assets::Entity> parseEntities(std::string_view text, std::string_view sourceName);

// Without a closing zero byte.
std::string writeEntities(std::span<const assets::Entity> entities);

}  // namespace oiw::formats
