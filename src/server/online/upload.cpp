#include "server/online/upload.h"

#include <algorithm>

namespace oiw::server {

Upload::Upload(const net::Fetch& fetch, std::span<const Shipment> shipments) : ticket_{fetch.ticket} {
    const auto find = [&](const net::Digest& digest) {
        for (const Shipment& shipment : shipments) {
            const std::vector<net::SharedFile>& files = shipment.parcel.files;
            const auto found = std::ranges::find(files, digest, &net::SharedFile::digest);
            if (found != files.end())
                return Waiting{shipment.sources[static_cast<size_t>(found - files.begin())], found->bytes};
        }
        base::fail("it asked for a file that is not on offer");
    };
    std::ranges::transform(fetch.files, std::back_inserter(waiting_), find);
}

net::Packet Upload::next() {
    constexpr int64_t pieceBytes = 8 << 10;
    Waiting& first = waiting_.front();
    if (!file_) file_.reset(base::openFile(first.source.string(), "rb"));
    const auto count = static_cast<size_t>(std::min(first.bytesLeft, pieceBytes));
    net::Packet piece(count + 1, ticket_);
    if (!file_ || std::fread(piece.data() + 1, 1, count, file_.get()) != count)
        base::fail("the server can no longer read {}", first.source.filename().string());
    first.bytesLeft -= static_cast<int64_t>(count);
    if (first.bytesLeft == 0) {
        file_.reset();
        waiting_.pop_front();
    }
    return piece;
}

}  // namespace oiw::server
