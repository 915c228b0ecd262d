// The matches of a dedicated server, one after another. A map that does not load costs only itself.
#pragma once

#include <memory>

#include "server/hosted_match.h"

namespace oiw::server {

class Rotation {
public:
    // The first two must outlive it. It changes the options' map, mode, seed and replay as it goes.
    Rotation(MatchOptions& options, base::Jobs& jobs, install::SourceCompiler compileSource);

    // The options' map, or else the rotation's first that loads, or else one of the game's. Throws if a map
    // that was named does not load, or none does.
    std::unique_ptr<HostedMatch> loadFirst();
    // Throws, and changes nothing, if it does not load. Without a mode it takes g_gametype, or keeps the
    // last.
    std::unique_ptr<HostedMatch> load(const std::string& map, std::optional<sim::Mode> mode = std::nullopt);
    // The rotation's next that loads, or else the last map again. Null if that fails too.
    std::unique_ptr<HostedMatch> loadNext();

    int64_t loaded() const { return loaded_; }
    int64_t failures() const { return failures_; }

private:
    std::optional<sim::Mode> takeAskedMode();
    std::unique_ptr<HostedMatch> tryLoading(const std::string& map, sim::Mode mode);
    std::unique_ptr<HostedMatch> rotate(sim::Mode mode);

    MatchOptions& options_;
    base::Jobs& jobs_;
    install::SourceCompiler compileSource_;
    base::Path firstReplay_;
    int64_t loaded_ = 0;
    int64_t failures_ = 0;
};

}  // namespace oiw::server
