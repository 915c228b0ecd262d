// Fetches files from a server's HTTP mirror. The address is a stranger's.
#pragma once

#include <functional>
#include <memory>

#include "base/bulk.h"

namespace oiw::client {

class Mirror {
public:
    // Without `mayBeLocal`, no request or redirect reaches this machine or its local network. `goesOn` is
    // asked several times a second.
    Mirror(std::string url, bool mayBeLocal, std::function<bool()> goesOn);
    ~Mirror();
    Mirror(const Mirror&) = delete;
    Mirror& operator=(const Mirror&) = delete;

    // `path` is below the mirror's address. `take` gets the body of a good answer only, and may throw. Throws
    // for any other answer, for more than five redirects, and for a transfer that stalls.
    void fetch(std::string_view path, const std::function<void(base::ByteSpan)>& take);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::client
