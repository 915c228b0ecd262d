// What is worth keeping of real players' play: their stops and paths on each map, and clips of their walking.
// Studies are small, and add up.
#pragma once

#include <map>

#include "base/bulk.h"
#include "bots/clips.h"
#include "bots/lore.h"
#include "learn/stops.h"

namespace oiw::learn {

// How often players walked through one cell of a grid.
struct Passage {
    Vec3 feet{0};  // the mean place
    float count = 0;
};

struct MapStudy {
    std::vector<Stop> stops;
    std::vector<Passage> passages;
};

struct Study {
    std::map<std::string, MapStudy, std::less<>> maps;
    std::vector<bots::Clip> clips;
};

// Bots are left out.
Study studyOf(std::span<const Play> plays);

bots::Lore loreOf(const MapStudy& study);

// For the cache. Reading throws for a damaged one, or one of another version.
std::vector<uint8_t> writeStudy(const Study& study);
Study readStudy(base::ByteSpan file, const std::string& sourceName);

}  // namespace oiw::learn
