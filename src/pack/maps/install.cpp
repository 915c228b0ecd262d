#include "pack/maps/install.h"

#include <algorithm>

#include "formats/zone/zone.h"
#include "mapc/usermap.h"
#include "pack/maps/language.h"
#include "pack/maps/scenery.h"

namespace oiw::pack {

std::vector<std::string> mapNames(const base::Path& contentFolder) {
    std::vector<std::string> names;
    for (const base::Path& file : sourceFilesIn(contentFolder / "maps", "mp_"))
        names.push_back(file.stem().string());
    return names;
}

void installMap(const base::Path& contentFolder, const base::Path& packFolder, const std::string& name,
                bool isDraft) {
    std::vector<base::Path> files = sourceFilesIn(contentFolder / "maps", "kit");
    files.push_back(contentFolder / "maps" / (name + ".txt"));
    Scenery scenery{contentFolder};
    const mapc::Design design = designMap(name, readSourceFiles(files), scenery.catalogue());
    if (std::ranges::none_of(design.source.entities, [](const formats::map::Entity& entity) {
            return entity.keys.text("classname").ends_with("_spawn");
        }))
        base::fail("{}:1: the map has no 'spawn'", files.back().string());
    const auto refuse = [](const std::string& line) { throw base::Error{line}; };
    const mapc::CompiledMap map =
        mapc::compileMap(design, scenery.libraryFor(design), {.isDraft = isDraft, .warn = refuse});

    const base::Path zones = packFolder / "zone" / "english";
    base::writeFile(packFolder / "main" / fmt::format("iw_{}.iwd", name), mapc::archiveOf(map));
    base::writeFile(zones / (name + "_load.ff"), mapc::loadZoneOf(map));
    base::writeFile(zones / (name + ".ff"), formats::writeZone(map.zone));
}

}  // namespace oiw::pack
