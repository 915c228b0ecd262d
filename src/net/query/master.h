// A master server: the list of the servers that have announced themselves, and answered a challenge.
#pragma once

#include <map>

#include "net/query/packets.h"
#include "net/query/reply_budget.h"
#include "net/query/udp_socket.h"

namespace oiw::net {

struct MasterOptions {
    int expirySeconds = 600;
    int mostServers = 4096;
    int mostOfHost = 64;
};

class Master {
public:
    Master(const MasterOptions& options, SendDatagram send);

    void hear(const Datagram& datagram, double now);
    // Forgets the servers that have gone silent.
    void expire(double now);

    size_t size() const { return servers_.size(); }

private:
    struct Entry {
        double heard = 0;
        std::string challenge;  // the last that it answered, which lets it take itself off the list
        int protocol = 0;
        bool empty = false;
        bool full = false;
    };

    void hearHeartbeat(const Datagram& datagram, const Connectionless& packet, double now);
    void hearInfo(Address from, const InfoString& info, double now);
    void sendList(const Datagram& datagram, const Connectionless& packet, double now);
    bool hasRoomFor(Address server) const;

    MasterOptions options_;
    SendDatagram send_;
    AddressProof proof_;
    ReplyBudget challenges_;
    ReplyBudget lists_;
    std::map<Address, Entry> servers_;
};

}  // namespace oiw::net
