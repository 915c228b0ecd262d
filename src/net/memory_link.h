// The connection between a client and a server in the same process. It can imitate a poor network.
#pragma once

#include "base/random.h"
#include "net/link.h"

namespace oiw::net {

// Each applies in both directions.
struct LinkConditions {
    int delayMs = 0;
    int jitterMs = 0;  // up to this much more, which reorders packets
    float lossPercent = 0;
};

class MemoryLink {
public:
    explicit MemoryLink(uint64_t seed);

    Link& clientEnd() { return clientEnd_; }
    Link& serverEnd() { return serverEnd_; }

    // Packets already under way keep their time of arrival.
    void setConditions(const LinkConditions& conditions) { conditions_ = conditions; }

    // The link has no clock but this.
    void advance(int milliseconds) { nowMs_ += milliseconds; }

private:
    class End final : public Link {
    public:
        End(MemoryLink& link, End& other);
        void send(Packet packet) override;
        std::optional<Packet> receive() override;
        void recycle(Packet packet) override;
        Packet spare() override;

    private:
        MemoryLink& link_;
        End& other_;
        std::vector<std::pair<int64_t, Packet>> arriving_;  // by time of arrival
    };

    base::Random random_;
    LinkConditions conditions_;
    int64_t nowMs_ = 0;
    std::vector<Packet> spares_;
    End clientEnd_{*this, serverEnd_};
    End serverEnd_{*this, clientEnd_};
};

}  // namespace oiw::net
