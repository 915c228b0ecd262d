// The map compiler: from a Radiant source to a usermaps folder. docs/mapping.md is its manual.
//
//     source, prefabs -> Layout -> ClipMap
//                               -> Mesh -> lightmaps -> light grid, probes, pictures -> GfxWorld
#pragma once

#include "assets/bundle.h"
#include "assets/library.h"
#include "base/files.h"
#include "base/progress.h"
#include "formats/map/source.h"
#include "mapc/place.h"

namespace oiw::mapc {

struct Options {
    bool isDraft = false;
    unsigned threadCount = 0;  // none means one for each core. The result does not depend on it
    base::Progress progress;
    Warn warn;  // without one, warnings go to the log
};

struct CompiledMap {
    std::string name;
    assets::Bundle zone;                // the world, clip map, entities, own materials and scripts
    std::vector<assets::Image> images;  // with their pixels, for the archive
    base::Path source;
};

// A map that a program has laid out, with no files of its own.
struct Design {
    std::string name;
    formats::map::Source source;
    std::vector<assets::RawFile> scripts;
    std::string skyImage;  // a cube that the library has
    Bounds playArea;       // the light grid covers only this, and the static models
};

// The source's name in lower case, with '_' for all but letters and digits, since it goes into script text.
std::string mapNameOf(const base::Path& source);

// `library` holds the base pack. Errors name the file and, within a source, the line, entity and brush.
CompiledMap compileMap(const base::Path& source, const assets::Library& library, const Options& options);

// With fewer rays and texels than a mapper's own map gets, since it is baked in every build.
CompiledMap compileMap(const Design& design, const assets::Library& library, const Options& options);

}  // namespace oiw::mapc
