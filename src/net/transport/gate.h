// What happens to a datagram before ENet sees it. A client first knocks, and is answered with a cookie that
// only its address can have received. The server remembers nothing of that, and its answer is the shorter.
#pragma once

#include "net/digest.h"
#include "net/query/packets.h"

namespace oiw::net {

// Of UDP and IPv4.
inline constexpr int datagramHeaderBytes = 28;

// These layouts must never change, so that any two versions can tell that they differ. They are without the
// mark. The nonce is the client's, so that it takes no answer from someone who has not seen its knock.
struct Cookie {
    uint32_t value = 0;
    int protocol = 0;
};

std::string writeKnock(uint64_t nonce);
std::optional<uint64_t> readKnock(std::string_view text);
std::string writeCookie(uint64_t nonce, Cookie cookie);
std::optional<Cookie> readCookie(std::string_view text, uint64_t nonce);

class CookieJar {
public:
    uint32_t cookieFor(const Address& address, int64_t nowMs) const;
    // For 8 to 16 seconds.
    bool accepts(uint32_t cookie, const Address& address, int64_t nowMs) const;

private:
    Digest secret_ = randomDigest();
};

// A datagram of ENet's.
struct Envelope {
    std::optional<size_t> peer;  // the receiver's index for the sender; none for a request to connect
    uint32_t cookie = 0;         // of such a request
};

// Nothing for one that an honest peer would not send, among them those that cost ENet much time or memory.
std::optional<Envelope> inspect(base::ByteSpan datagram, size_t largestMessage);

}  // namespace oiw::net
