// Miniature installs of World at War, Black Ops and Modern Warfare 2, each with one map: a walled yard.
#pragma once

#include <functional>

#include "base/files.h"
#include "formats/zone/container.h"
#include "formats/zone/draft.h"

namespace oiw::test {

class MadeUpZone;

struct MadeUpParts;

// Changes a map before it is written. It is given each of the map's own assets.
using MapSpoiler = std::function<void(const formats::zone::Draft&)>;

// The zone of mp_yard. Its floor is two triangles of terrain at a height of 0, 1,024 inches wide. Brush 0 is
// a wall of wood that can be mantled, with a slanted side. Its bomb site is a trigger of 128 inches a side.
// The material "ground" and the model "crate" are common_mp's.
std::vector<uint8_t> madeUpYard(const formats::zone::Layout& layout, formats::zone::Game game,
                                const MapSpoiler& spoil = {},
                                const std::function<void(MadeUpZone&)>& furnish = {});

// With that map, the guns of made_up_guns.h, and a gun that no table lists: relic_mp, whose alternate is
// gl_mp.
void writeMadeUpGame(const base::Path& root, formats::zone::Game game,
                     const std::function<void(MadeUpParts&)>& addMore = {});

}  // namespace oiw::test
