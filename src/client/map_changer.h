// Going on to another map or mode, by the rotation or by the console, or back to the main menu.
#pragma once

#include "client/options.h"
#include "client/script.h"
#include "server/hosted_match.h"

namespace oiw::client {

class MapChanger {
public:
    // What is asked for in place of a map.
    enum class Detour : uint8_t { None, MainMenu, NewRenderer };
    // Loads the match of the options, or throws.
    using Loader = std::function<std::unique_ptr<server::HostedMatch>()>;

    // Both must outlive it. `options` are those of the match that is running.
    MapChanger(server::MatchOptions& options, Script& script, Loader loader, bool startsInMatch);

    // Each of these holds the script up until it is dealt with. `map`, `map_restart` and `map_rotate`:
    void addCommands(base::Console& console);
    // `disconnect` and `vid_restart`:
    void addDetours(base::Console& console);
    Detour takeDetour();
    // `replay`, for the main menu:
    struct AskedReplay {
        std::string file;
        float startSeconds = 0;
    };
    void addReplayCommand(base::Console& console);
    std::optional<AskedReplay> takeReplay();
    bool isAsked() const { return asked_ != Request::None; }

    // While no match runs: loads what was asked for, or else that of the options. Throws if it does not load.
    std::unique_ptr<server::HostedMatch> loadFirst();

    // Loads what was asked for, or else the rotation's next, if that differs from `running`. Null where the
    // running match is to go on. A map that does not load is named in a warning, and the rotation skips it.
    std::unique_ptr<server::HostedMatch> load(const server::HostedMatch& running);

private:
    enum class Request : uint8_t { None, Named, Rotation };

    std::unique_ptr<server::HostedMatch> loadNext();
    std::unique_ptr<server::HostedMatch> tryLoading();
    std::unique_ptr<server::HostedMatch> rotate(const server::HostedMatch& running, bool forced);

    server::MatchOptions& options_;
    Script& script_;
    Loader loader_;
    base::Path firstReplay_;
    Request asked_ = Request::None;
    Detour detour_ = Detour::None;
    std::string named_;
    std::optional<AskedReplay> replay_;
    int matches_;
};

}  // namespace oiw::client
