// openiw3-server on the network, in real time, until it is told to stop.
#pragma once

#include <optional>

#include "base/command_text.h"
#include "server/options.h"

namespace oiw::apps {

// What the command line says beside the match. It wins over a configuration.
struct HostingFlags {
    std::string config;
    std::string bind;
    int port = -1;
    std::vector<std::string> masters;
    std::string metrics;
    std::string report;
    bool hasMode = false;
};

void host(const server::MatchOptions& options, const HostingFlags& flags,
          std::vector<base::Command> commands);

}  // namespace oiw::apps
