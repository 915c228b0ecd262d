// Brings the files of a server's map and mod into the cache: from this machine where it has them, else from
// the server's mirror, else from the server.
//
// A parcel lies in DIGEST/NAME/ under the cache's folder, so two versions of a map never meet.
#pragma once

#include <atomic>
#include <deque>
#include <future>

#include "client/online/incoming_file.h"
#include "net/talk.h"

namespace oiw::client {

struct Depot {
    base::Path folder = base::cacheFolder() / "downloads";
    std::optional<base::Path> install;     // its usermaps and mods are only read
    int64_t mostBytes = int64_t{8} << 30;  // past it, the parcels that were used longest ago go

    base::Path folderOf(const net::Parcel& parcel) const;
};

class Download {
public:
    // `isServerLocal` lets its mirror be on the local network too.
    Download(net::Offer offer, Depot depot, bool isServerLocal);
    ~Download();
    Download(const Download&) = delete;
    Download& operator=(const Download&) = delete;

    // What to ask the server for now, if anything. These two throw if the files cannot be had.
    std::optional<net::Fetch> advance();
    // A message of the Bulk lane.
    void take(base::ByteSpan piece);

    bool isDone() const { return !gathering_.valid() && missing_.empty(); }
    // It is looking on this machine, or asking the mirror.
    bool isGathering() const { return gathering_.valid(); }
    bool awaitsServer() const { return asked_ > 0; }
    int64_t bytesDone() const { return bytesDone_; }
    int64_t bytesInAll() const { return offer_.map.bytes() + offer_.mod.bytes(); }
    // Until then, it has only looked at what is here.
    bool hasFetched() const { return hasFetched_; }

private:
    struct Wanted {
        const net::SharedFile* file;
        base::Path target;
        std::string place;  // in an install, and on a mirror
    };

    void gather();
    void findHere(const net::Parcel& parcel, std::string_view kind);
    bool copyFrom(const base::Path& source, const Wanted& wanted) const;
    void tryMirror();

    net::Offer offer_;
    Depot depot_;
    bool isServerLocal_;
    std::atomic<bool> stops_ = false;
    std::atomic<bool> hasFetched_ = false;
    std::atomic<int64_t> bytesDone_ = 0;
    // These two are the thread's until it ends.
    std::deque<Wanted> missing_;
    std::string mirrorFailure_;
    size_t asked_ = 0;  // of the first that are missing
    std::optional<IncomingFile> incoming_;
    std::future<void> gathering_;
};

}  // namespace oiw::client
