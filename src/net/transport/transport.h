// One UDP port, with encrypted connections over ENet. Nothing comes out of it from a sender who has not
// proven their address and their identity, but for connectionless datagrams.
//
// While its owner is busy, as with loading a map, a thread keeps the connections alive. Reliable messages
// then wait, and all else is dropped.
#pragma once

#include <memory>

#include "net/query/address.h"
#include "net/refusal.h"
#include "net/transport/cipher.h"

namespace oiw::net {

// Never 0, and never used twice by one Transport.
using ChannelId = uint64_t;

inline constexpr size_t largestClientMessage = 8 << 10;
inline constexpr size_t largestServerMessage = 1 << 20;

struct Arrival {
    enum class Kind : uint8_t { Opened, Message, Closed, Connectionless };

    Kind kind = Kind::Message;
    ChannelId channel = 0;  // 0 for the Closed of a call that never got through
    Lane lane = Lane::Talk;
    Packet bytes;
    Address from;
    Parting why;  // it was closed
};

// Bytes are counted with the headers of UDP and IP.
struct Flow {
    int64_t packetsIn = 0;
    int64_t packetsOut = 0;
    int64_t bytesIn = 0;
    int64_t bytesOut = 0;
    int64_t packetsIgnored = 0;
};

struct ChannelFacts {
    Identity identity;
    Digest transcript{};
    int pingMs = 0;
    int silentMs = 0;
    size_t backlogBytes = 0;  // reliable, and not yet acknowledged
    int64_t bytesIn = 0;
    int64_t bytesOut = 0;  // reckoned from the messages
};

class Transport {
public:
    struct Listen {
        Address local;
        int furtherPorts = 0;
    };
    struct Call {
        Address server;
        Address local{};
    };

    // Both throw if no port can be had. A call ends in an Opened or a Closed within ten seconds.
    Transport(const KeyPair& own, Listen listen);
    Transport(const KeyPair& own, Call call);
    // Tells the other ends, once.
    ~Transport();
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    Address address() const;
    void setTimeout(int seconds);

    // Replaces `arrivals` by what has come, in order. It never waits.
    void receive(std::vector<Arrival>& arrivals);
    // Nothing happens for a channel that is closed. Messages leave at the next `flush` or `receive`.
    void send(ChannelId channel, Lane lane, base::ByteSpan message);
    void flush();
    void sendConnectionless(const Address& to, std::string_view text);

    // Closes it once all that is reliable has arrived. No more comes from it, not even a Closed.
    void hangUp(ChannelId channel);
    // Waits for that, for half a second at most.
    void linger();

    // Empty for a channel that is closed.
    ChannelFacts factsOf(ChannelId channel) const;
    Flow flow() const;

private:
    class Inner;
    std::unique_ptr<Inner> inner_;
};

}  // namespace oiw::net
