// Where a map's scripts are read from.
#pragma once

#include "install/file_system.h"

namespace oiw::install {

struct ScriptPlaces {
    const assets::Library& library;
    std::vector<const FileSystem*> folders;
    bool looseFirst = false;  // for mappers, who edit them
};

// `path` is such as "maps/mp/mp_crash". The base pack's own stock scripts always win, since the game's would
// start rules that are native here. Then come zones, then archives and loose files; a map's may lie beside
// its zone.
std::optional<FoundFile> findScript(std::string_view path, const ScriptPlaces& places);

// Whether scripts lie at that path that CoD4 would run as a game mode.
bool isRulesScript(std::string_view file);

}  // namespace oiw::install
