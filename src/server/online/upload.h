// The files that one client has asked for, read a piece at a time.
#pragma once

#include <deque>

#include "net/talk.h"
#include "server/online/manifest.h"

namespace oiw::server {

class Upload {
public:
    // Throws for a file that none of the shipments has.
    Upload(const net::Fetch& fetch, std::span<const Shipment> shipments);

    bool isDone() const { return waiting_.empty(); }
    // A message for the Bulk lane. Throws if a file can no longer be read.
    net::Packet next();

private:
    struct Waiting {
        base::Path source;
        int64_t bytesLeft = 0;
    };

    uint8_t ticket_;
    std::deque<Waiting> waiting_;
    base::File file_;
};

}  // namespace oiw::server
