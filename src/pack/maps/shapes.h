// The statements of a map's source that lay something and hold no others.
#pragma once

#include "pack/maps/site.h"

namespace oiw::pack {

struct MapShape {
    std::string_view keyword;
    size_t positional;  // the words before its numbers
    void (*lay)(Fields& fields, const Site& site);
};

// Each child is a key, and its words the value.
assets::Entity keysOf(const Statement& block);

// Null for any other keyword.
const MapShape* findMapShape(std::string_view keyword);

}  // namespace oiw::pack
