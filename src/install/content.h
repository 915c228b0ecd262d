// Everything that a match needs from disk, loaded by one call: the base pack, and a map above it.
//
//     const install::Content content{{.map = "usermaps/mp_example"}, jobs};
#pragma once

#include <memory>
#include <string>

#include "assets/clip_map.h"
#include "assets/entities.h"
#include "assets/gfx_world.h"
#include "assets/library.h"
#include "base/files.h"
#include "base/jobs.h"

namespace oiw::install {

class FileSystem;

struct ContentRequest {
    std::string map;  // a name, a folder, or a .ff or .d3dbsp file
    base::Path basePack = base::basePackFolder();
};

// What the accessors give is immutable, safe to use from any thread, and lives as long as the Content.
class Content {
public:
    // Loads the zones side by side on `jobs`. Images are read later, when the library is asked for their
    // pixels. Throws if the map is missing or any zone is damaged.
    Content(const ContentRequest& request, base::Jobs& jobs);
    Content(const Content&) = delete;
    Content& operator=(const Content&) = delete;
    ~Content();

    const assets::Library& library() const { return library_; }
    const FileSystem& files() const { return *files_; }

    // In lower case, such as "mp_crash".
    const std::string& mapName() const { return mapName_; }

    // All validated. Each "*N" that an entity names is a model of both the world and the clip map.
    const assets::GfxWorld& world() const { return *world_; }
    const assets::ClipMap& clipMap() const { return *clipMap_; }
    const assets::MapEntities& entities() const { return *entities_; }

private:
    void adoptMap(assets::Bundle map, assets::LayerRank rank);

    std::unique_ptr<FileSystem> files_;
    assets::Library library_;
    std::string mapName_;
    const assets::GfxWorld* world_ = nullptr;
    const assets::ClipMap* clipMap_ = nullptr;
    const assets::MapEntities* entities_ = nullptr;
};

}  // namespace oiw::install
