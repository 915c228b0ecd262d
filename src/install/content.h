// Everything that the game needs from disk, loaded by one call: the base pack, above it the player's
// install and a mod, and one map.
//
//     const install::Content content{{.map = "mp_crash"}, jobs};
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "assets/clip_map.h"
#include "assets/entities.h"
#include "assets/gfx_world.h"
#include "assets/library.h"
#include "base/files.h"
#include "base/jobs.h"
#include "install/game_search.h"
#include "install/map_search.h"

namespace oiw::install {

class FileSystem;
class Guests;
class OtherGames;
struct FoundFile;

// Compiles a Radiant source, and gives its zone.
using SourceCompiler = std::function<base::Path(const base::Path& source)>;

using FailureListener = std::function<void(const base::Path& install, std::string_view cause)>;

struct ContentRequest {
    std::optional<std::string> map;  // a name, a folder, or a file; without one, the menus
    std::string mod;                 // a name or a folder; may be empty
    base::Path basePack = base::basePackFolder();
    std::optional<base::Path> install = findInstall();
    // Told why one of the install's own zones did not load, before the base pack takes its place or, for a
    // map, the load fails. This is where a program offers the doctor; a line in the log does so in any case.
    FailureListener onInstallFailure;
    SourceCompiler compileSource;  // without one, a .map is refused
};

// What the accessors give is immutable and safe to use from any thread. It lives as long as the Content,
// or until the map changes if it is the map's.
class Content {
public:
    // Loads the zones side by side on `jobs`. Images are read later, when the library is asked for their
    // pixels. Throws if the map, the mod or the base pack is damaged, or one that was named is missing.
    Content(const ContentRequest& request, base::Jobs& jobs);
    Content(const Content&) = delete;
    Content& operator=(const Content&) = delete;
    ~Content();

    // Puts another map or the menus in the place of what is loaded, and keeps the other zones. If that
    // throws, nothing has changed.
    void changeMap(const std::optional<std::string>& map, base::Jobs& jobs);

    const assets::Library& library() const;
    const FileSystem& files() const;

    // As script_files.h has it. A damaged archive gives nothing, and a warning.
    std::optional<FoundFile> findScript(std::string_view path, bool looseFirst) const;

    // Whether an install's zones lie above the base pack.
    bool usesInstall() const;

    // That of the install's zones, or of the base pack's.
    const std::string& language() const;

    // The names by which maps and mods can be asked for, sorted.
    std::vector<std::string> maps(MapForms forms = MapForms::Any) const;
    std::vector<std::string> mods() const;

    // Adds the material "loadscreen_MAP" where no layer has it, and a custom map's folder holds its image.
    void addLoadingPicture(const std::string& map);

    // The two ways in which the library grows during a match. No other thread may read it meanwhile.
    Guests& guests() const;
    // For what lies in another game's namespace. It overrides nothing that is there.
    void addBorrowed(assets::Bundle parts) const;

    const OtherGames& otherGames() const;

    // A line for each map that can be asked for by name, with its title where the table of maps has one.
    std::string describeMaps() const;

    // In lower case, such as "mp_crash". Empty without a map.
    const std::string& mapName() const;

    // Where they lie. No map for one in a game's zone folder.
    const std::optional<base::Path>& customMapFile() const;
    const std::optional<base::Path>& modFolder() const;

    // Only with a map. All validated. Each "*N" that an entity names is a model of both the world and the
    // clip map.
    const assets::GfxWorld& world() const;
    const assets::ClipMap& clipMap() const;
    const assets::MapEntities& entities() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::install
