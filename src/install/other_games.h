// The installs of World at War, Black Ops and Modern Warfare 2. Their assets have a namespace for each game,
// as in "t5:ak47_mp", and so override nothing. docs/other-games.md has the rules.
#pragma once

#include <array>
#include <mutex>

#include "install/file_system.h"
#include "install/games.h"

namespace oiw::install {

// "t4", "t5" or "iw4". Empty for CoD4.
std::string_view namespaceOf(const Game& game);

// The zones that hold what a game's maps share.
inline constexpr std::array<std::string_view, 2> sharedZones{"code_post_gfx_mp", "common_mp"};

struct OtherInstall {
    const Game* game = nullptr;
    base::Path root;
    std::string language;
    std::vector<base::Path> zoneFolders;  // the best first

    // `name` is without ".ff".
    std::optional<base::Path> findZone(std::string_view name) const;
    Mount archives() const;
};

OtherInstall openOtherInstall(const Game& game, const base::Path& root);

// An asset or a map of another game.
struct OtherName {
    const Game* game = nullptr;
    std::string name;  // as that game has it

    // From "t5:mp_nuked". Nothing for a name outside of the namespaces.
    static std::optional<OtherName> ofAsset(std::string_view text);
    // From that or "t5-mp_nuked".
    static std::optional<OtherName> ofMap(std::string_view text);

    // A map's name goes into packets and file names, where a colon cannot.
    std::string mapName() const;
};

// Looks for each game, and opens its archives, when that is first needed. Safe to use from several threads.
class OtherGames {
public:
    // Throws, and says why, if the game is not there.
    const OtherInstall& install(const Game& game) const;
    // An install that cannot be used costs one warning.
    bool has(const Game& game) const;
    // Warns of what is wrong with a game's install, unless this run has warned of that install before.
    void complain(const Game& game, std::string_view fault) const;
    // Empty if it is not there.
    const FileSystem& files(const Game& game) const;

    // As OtherName::mapName has them.
    std::vector<std::string> maps() const;

private:
    struct Entry {
        std::once_flag searched;
        std::optional<OtherInstall> install;
        std::string fault;  // of a folder that should have held it
        std::once_flag mounted;
        FileSystem files;
    };
    Entry& entryOf(const Game& game) const;

    mutable std::array<Entry, knownGames.size()> entries_;
};

}  // namespace oiw::install
