// Going on to another map or mode: by the rotation, or by the console.
#pragma once

#include "client/options.h"
#include "client/script.h"
#include "server/hosted_match.h"

namespace oiw::client {

class MapChanger {
public:
    // All three must outlive it. `options` are those of the match that is running.
    MapChanger(server::MatchOptions& options, Script& script, base::Jobs& jobs);

    // Adds `map`, `map_restart` and `map_rotate`. Each holds the script up until `load` is done.
    void addCommands(base::Console& console);
    bool isAsked() const { return asked_ != Request::None; }

    // Loads what was asked for, or else the rotation's next, if that differs from `running`. Null where the
    // running match is to go on. A map that does not load is named in a warning, and the rotation skips it.
    std::unique_ptr<server::HostedMatch> load(const server::HostedMatch& running);

private:
    enum class Request : uint8_t { None, Named, Rotation };

    std::unique_ptr<server::HostedMatch> tryLoading();
    std::unique_ptr<server::HostedMatch> rotate(const server::HostedMatch& running, bool forced);

    server::MatchOptions& options_;
    Script& script_;
    base::Jobs& jobs_;
    base::Path firstReplay_;
    Request asked_ = Request::None;
    std::string named_;
    int matches_ = 1;
};

}  // namespace oiw::client
