// What the programs that run unattended have in common.
#pragma once

#include <atomic>
#include <csignal>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/process.h"
#include "net/query/address.h"

namespace oiw::apps {

inline CLI::Option* addBind(CLI::App& app, std::string& bind) {
    const auto read = [&bind](const std::string& word) {
        bind = word == "localhost" ? "127.0.0.1" : word;
        if (!net::parseHost(bind))
            throw CLI::ValidationError{
                fmt::format("--bind takes an IPv4 address such as 127.0.0.1, not '{}'", word)};
    };
    return app.add_option_function<std::string>("--bind", read, "The address to listen on (all of them)")
        ->type_name("ADDR");
}

inline std::atomic<bool> wasTerminated = false;

inline void noteTermination(int signal) {
    wasTerminated = true;
    static_cast<void>(std::signal(signal, noteTermination));
}

// A supervisor may send SIGTERM twice, to the process and to its group, so each only asks. A second Ctrl+C
// still ends the program at once. Neither a closed pipe nor a terminal that it cannot read stops it.
inline void runAsService() {
    base::catchInterrupts();
    static_cast<void>(std::signal(SIGTERM, noteTermination));
#ifndef _WIN32
    for (const int signal : {SIGPIPE, SIGTTIN}) static_cast<void>(std::signal(signal, SIG_IGN));
#endif
}

inline bool isAskedToStop() {
    return wasTerminated || base::wasInterrupted();
}

}  // namespace oiw::apps
