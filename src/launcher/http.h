// Fetching one thing over HTTP or HTTPS.
#pragma once

#include <functional>
#include <string>

namespace oiw::launcher {

struct Request {
    std::string url;
    size_t sizeLimit = 0;
    long timeLimitMs = 0;  // with 0, only a transfer that stalls is given up
    std::function<void(size_t received)> progress;
};

// Returns the whole body, or throws with the address and the cause.
std::string fetch(const Request& request);

}  // namespace oiw::launcher
