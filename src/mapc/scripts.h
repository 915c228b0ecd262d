// The scripts that go into a map's zone.
#pragma once

#include "assets/text_assets.h"
#include "mapc/place.h"
#include "mapc/source_files.h"

namespace oiw::mapc {

assets::RawFile textFile(std::string name, std::string_view text);

// A main script that sets the minimap and the teams. `soldiers` is desert, urban or woodland.
assets::RawFile mainScript(std::string_view mapName, std::string_view soldiers = "desert",
                           std::string_view firstLines = "");

// The map's own, by their usual names, and all that they call except the game's. A map without a main
// script gets a plain one.
std::vector<assets::RawFile> gatherScripts(const std::string& mapName, const SourceFiles& files,
                                           const Warn& warn);

}  // namespace oiw::mapc
