// A server with all that it needs from disk. The game and the dedicated server both start here.
#pragma once

#include "base/progress.h"
#include "install/content.h"
#include "server/armoury.h"
#include "server/server.h"

namespace oiw::server {

sim::ScriptSetup scriptsOf(const install::Content& content, bool developer);

class HostedMatch {
public:
    // `options` must outlive it. Throws if the map cannot be loaded.
    HostedMatch(const MatchOptions& options, base::Jobs& jobs, install::SourceCompiler compileSource = {},
                install::FailureListener onInstallFailure = {}, const base::Progress& progress = {});

    // The map of a match whose server is somebody else's.
    struct Elsewhere {
        bool usesInstall = false;
    };
    HostedMatch(Elsewhere server, const MatchOptions& options, base::Jobs& jobs,
                const base::Progress& progress = {});

    const install::Content& content() const { return content_; }
    const sim::Level& level() const { return level_; }
    // The one way in which the level changes.
    Armoury& armoury() const { return *armoury_; }
    bool hasServer() const { return server_ != nullptr; }
    Server& server() { return *server_; }
    const Server& server() const { return *server_; }

    // Adds `status`, `bots_status` and `nav_check`, where there is a server.
    void addCommands(base::Console& console) const;

private:
    install::Content content_;
    std::vector<const install::Game*> allowed_;
    sim::Level level_;
    std::unique_ptr<Armoury> armoury_;
    std::unique_ptr<Server> server_;
};

}  // namespace oiw::server
