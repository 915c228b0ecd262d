#include "net/transport/gate.h"

#include <cstring>

#include "net/enet_library.h"
#include "net/transport/cipher.h"

namespace oiw::net {
namespace {

constexpr std::string_view knockWord = "oiw3knock ";
constexpr std::string_view cookieWord = "oiw3cookie ";
constexpr size_t knockBytes = 32;
constexpr int64_t cookieLifeMs = 8000;

void appendLittle(std::string& text, uint64_t value, size_t bytes) {
    for (size_t index = 0; index < bytes; ++index) text += static_cast<char>(value >> 8 * index);
}

uint64_t takeLittle(std::string_view& text, size_t bytes) {
    uint64_t value = 0;
    for (size_t index = 0; index < bytes; ++index)
        value |= uint64_t{static_cast<uint8_t>(text[index])} << 8 * index;
    text.remove_prefix(bytes);
    return value;
}

// The bytes that follow the command, or nothing for a command that we never send.
std::optional<size_t> payloadOf(const ENetProtocol& command, size_t largestMessage) {
    constexpr size_t shortestFragment = 500;
    const auto whole = [](size_t length) {
        return length > sealBytes ? std::optional{length} : std::nullopt;
    };
    switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
    case ENET_PROTOCOL_COMMAND_CONNECT:
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
    case ENET_PROTOCOL_COMMAND_PING: return 0;
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return whole(ENET_NET_TO_HOST_16(command.sendReliable.dataLength));
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return whole(ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength));
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: {
        const size_t total = ENET_NET_TO_HOST_32(command.sendFragment.totalLength);
        const size_t count = ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount);
        if (total > largestMessage || total < shortestFragment || count > total / shortestFragment + 1)
            return std::nullopt;
        return ENET_NET_TO_HOST_16(command.sendFragment.dataLength);
    }
    default: return std::nullopt;
    }
}

}  // namespace

std::string writeKnock(uint64_t nonce) {
    std::string text{knockWord};
    appendLittle(text, nonce, 8);
    text.resize(knockBytes);
    return text;
}

std::optional<uint64_t> readKnock(std::string_view text) {
    if (text.size() < knockBytes || !text.starts_with(knockWord)) return std::nullopt;
    text.remove_prefix(knockWord.size());
    return takeLittle(text, 8);
}

std::string writeCookie(uint64_t nonce, Cookie cookie) {
    std::string text{cookieWord};
    appendLittle(text, nonce, 8);
    appendLittle(text, static_cast<uint64_t>(cookie.protocol), 2);
    appendLittle(text, cookie.value, 4);
    return text;
}

std::optional<Cookie> readCookie(std::string_view text, uint64_t nonce) {
    if (text.size() < cookieWord.size() + 8 + 2 + 4 || !text.starts_with(cookieWord)) return std::nullopt;
    text.remove_prefix(cookieWord.size());
    if (takeLittle(text, 8) != nonce) return std::nullopt;
    const auto protocol = static_cast<int>(takeLittle(text, 2));
    return Cookie{static_cast<uint32_t>(takeLittle(text, 4)), protocol};
}

uint32_t CookieJar::cookieFor(const Address& address, int64_t nowMs) const {
    std::string facts;
    appendLittle(facts, address.host, 4);
    appendLittle(facts, address.port, 2);
    appendLittle(facts, static_cast<uint64_t>(nowMs / cookieLifeMs), 8);
    const Digest digest = digestOf({secret_, base::asBytes(facts)});
    std::string_view start = base::asText(digest);
    return static_cast<uint32_t>(takeLittle(start, 4));
}

bool CookieJar::accepts(uint32_t cookie, const Address& address, int64_t nowMs) const {
    return cookie == cookieFor(address, nowMs) || cookie == cookieFor(address, nowMs - cookieLifeMs);
}

std::optional<Envelope> inspect(base::ByteSpan datagram, size_t largestMessage) {
    constexpr size_t checksumBytes = 4;
    if (datagram.size() < 2) return std::nullopt;
    const int header = datagram[0] << 8 | datagram[1];
    if ((header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) return std::nullopt;
    Envelope envelope;
    if (const int peer = header & ENET_PROTOCOL_MAXIMUM_PEER_ID; peer != ENET_PROTOCOL_MAXIMUM_PEER_ID)
        envelope.peer = peer;

    size_t place = ((header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? 4 : 2) + checksumBytes;
    for (size_t count = 0; place < datagram.size() && count < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS;
         ++count) {
        const auto kind = static_cast<uint8_t>(datagram[place] & ENET_PROTOCOL_COMMAND_MASK);
        const size_t size = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(kind) : 0;
        if (size == 0 || size > datagram.size() - place) return std::nullopt;
        ENetProtocol command{};
        std::memcpy(&command, &datagram[place], size);
        const auto payload = payloadOf(command, largestMessage);
        const bool connects = kind == ENET_PROTOCOL_COMMAND_CONNECT;
        if (!payload || connects == envelope.peer.has_value() || (connects && count > 0)) return std::nullopt;
        if (connects) envelope.cookie = ENET_NET_TO_HOST_32(command.connect.data);
        place += size + *payload;
        if (place == datagram.size()) return envelope;
    }
    return std::nullopt;
}

}  // namespace oiw::net
