#include "net/transport/transport.h"

#include <algorithm>
#include <bit>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <thread>

#include "base/stopwatch.h"
#include "net/enet_library.h"
#include "net/messages.h"
#include "net/rate_limit.h"
#include "net/transport/gate.h"
#include "net/transport/sodium_library.h"

namespace oiw::net {
namespace {

// Room for a full match, and for more who are being turned away.
constexpr size_t serverChannels = 160;
constexpr int unopenedPerHost = 8;
constexpr int64_t handshakeMs = 5000;
constexpr int64_t callMs = 10000;
constexpr int64_t knockEveryMs = 250;
// Of the owner, before the thread steps in.
constexpr uint32_t longestAbsenceMs = 200;
constexpr size_t largestBacklog = 4 << 20;
constexpr size_t largestQueue = 16 << 20;
constexpr size_t datagramsAtOnce = 4096;
constexpr size_t connectionlessAtOnce = 256;
// ENet's header, checksum and command.
constexpr int64_t framingBytes = datagramHeaderBytes + 14;

// SipHash with a key of zeros, which is several times as fast as ENet's CRC.
enet_uint32 checksumOf(const ENetBuffer* buffers, size_t count) {
    constexpr std::array<uint8_t, crypto_shorthash_KEYBYTES> key{};
    // No vector: MinGW frees a thread's variables before it runs their destructors.
    static thread_local std::array<uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> whole;
    size_t size = 0;
    for (const ENetBuffer& buffer : std::span{buffers, count}) {
        const size_t length = std::min(buffer.dataLength, whole.size() - size);
        std::copy_n(static_cast<const uint8_t*>(buffer.data), length, whole.data() + size);
        size += length;
    }
    std::array<uint8_t, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), whole.data(), size, key.data());
    return std::bit_cast<std::array<enet_uint32, 2>>(hash)[0];
}

}  // namespace

class Transport::Inner {
public:
    Inner(const KeyPair& own, Address local, int furtherPorts, std::optional<Address> server)
        : own_{own}, server_{server}, channels_(server ? 1 : serverChannels) {
        startEnet();
        const int lastPort = std::min<int>(local.port + (local.port != 0 ? furtherPorts : 0), UINT16_MAX);
        for (int port = local.port; port <= lastPort && host_ == nullptr; ++port) {
            const ENetAddress wanted = toEnet({local.host, static_cast<uint16_t>(port)});
            host_ = enet_host_create(&wanted, channels_.size(), laneCount, 0, 0);
        }
        if (host_ == nullptr)
            base::fail("cannot listen on {}{}: the port is taken, or the address is not this machine's",
                       local.text(), lastPort > local.port ? fmt::format(" to {}", lastPort) : "");
        configure();
        keeper_ = std::thread{[this] { keepAlive(); }};
    }

    ~Inner() {
        {
            const std::lock_guard lock{mutex};
            stops_ = true;
        }
        wake_.notify_one();
        keeper_.join();
        enet_host_flush(host_);
        for (ENetPeer& peer : peers()) enet_peer_disconnect_now(&peer, 0);
        enet_host_destroy(host_);
    }

    Inner(const Inner&) = delete;
    Inner& operator=(const Inner&) = delete;

    Address address() const { return fromEnet(host_->address); }

    void setTimeout(int seconds) {
        if (std::exchange(timeoutSeconds_, seconds) == seconds) return;
        for (ENetPeer& peer : peers()) {
            if (channelOf(peer).isOpen()) tune(peer);
        }
    }

    void receive(std::vector<Arrival>& arrivals) {
        pump();
        attendedAt_ = clock_;
        arrivals.clear();
        arrivals.swap(arrivals_);
        queuedBytes_ = 0;
        connectionlessQueued_ = 0;
    }

    void send(ChannelId id, Lane lane, base::ByteSpan message) {
        ENetPeer* peer = find(id);
        if (peer == nullptr) return;
        Channel& channel = channelOf(*peer);
        ENetPacket* packet = makePacket(channel, lane, message.size() + sealBytes);
        channel.cipher->seal(lane, message, {packet->data, packet->dataLength});
        post(*peer, lane, packet);
    }

    void flush() {
        enet_host_flush(host_);
        countSent();
    }

    void sendConnectionless(const Address& to, std::string_view text) {
        std::string datagram = std::string{connectionlessMark}.append(text);
        ENetBuffer buffer{};
        buffer.data = datagram.data();
        buffer.dataLength = datagram.size();
        const ENetAddress address = toEnet(to);
        if (enet_socket_send(host_->socket, &address, &buffer, 1) <= 0) return;
        ++flow.packetsOut;
        flow.bytesOut += static_cast<int64_t>(datagram.size()) + datagramHeaderBytes;
    }

    void hangUp(ChannelId id) {
        std::erase_if(arrivals_, [&](const Arrival& arrival) { return arrival.channel == id; });
        ENetPeer* peer = find(id);
        if (peer == nullptr) return;
        Channel& channel = channelOf(*peer);
        channel.cipher.reset();
        channel.sinceMs = nowMs_;
        enet_peer_disconnect_later(peer, 0);
    }

    bool isHangingUp() {
        pump();
        return std::ranges::any_of(
            peers(), [](const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECT_LATER; });
    }

    ChannelFacts factsOf(ChannelId id) {
        const ENetPeer* peer = find(id);
        if (peer == nullptr) return {};
        const Channel& channel = channelOf(*peer);
        const auto sinceAcknowledged = static_cast<int32_t>(clock_ - peer->lastReceiveTime);
        return {channel.cipher->other(),
                channel.cipher->transcript(),
                static_cast<int>(std::min<uint32_t>(peer->roundTripTime, 999)),
                static_cast<int>(std::min<int64_t>(sinceAcknowledged, nowMs_ - channel.heardMs)),
                channel.backlogBytes,
                channel.bytesIn,
                channel.bytesOut};
    }

    std::mutex mutex;  // of all else
    Flow flow;

private:
    // One for each of ENet's peers.
    struct Channel {
        bool isOpen() const { return cipher && cipher->isOpen(); }

        ChannelId id = 0;  // 0 while the peer is free
        std::optional<Cipher> cipher;
        int64_t sinceMs = 0;
        int64_t heardMs = 0;
        size_t backlogBytes = 0;
        int64_t bytesIn = 0;
        int64_t bytesOut = 0;
        RateLimit intake{128 << 10, 64 << 10};
    };

    size_t largestIncoming() const {
        return (server_ ? largestServerMessage : largestClientMessage) + sealBytes;
    }
    std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }
    Channel& channelOf(const ENetPeer& peer) { return channels_[peer.incomingPeerID]; }

    ENetPeer* find(ChannelId id) {
        const size_t index = id % channels_.size();
        return channels_[index].id == id && channels_[index].isOpen() ? &host_->peers[index] : nullptr;
    }

    // The checksum covers a random number that only the two ends have seen, so a stranger who forges an
    // address cannot even send ENet's own commands.
    void configure() {
        const Digest chance = randomDigest();
        std::memcpy(&host_->randomSeed, chance.data(), sizeof host_->randomSeed);
        std::memcpy(&nonce_, &chance[8], sizeof nonce_);
        host_->checksum = checksumOf;
        host_->mtu = 1280;
        // ENet holds what is sent to this too, so the gate keeps a client to its smaller limit.
        host_->maximumPacketSize = largestServerMessage + sealBytes;
        host_->maximumWaitingData = 4 * largestIncoming();
        host_->intercept = [](ENetHost* /*host*/, ENetEvent* /*event*/) { return pumping->admits() ? 0 : 1; };
        for (ENetPeer& peer : peers()) peer.mtu = host_->mtu;
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_BROADCAST, 0);
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, 2 << 20);
        attendedAt_ = clock_ = enet_time_get();
    }

    // Left alone, ENet drops unreliable packets whenever the round trip varies.
    void tune(ENetPeer& peer) const {
        peer.packetThrottleDeceleration = 0;
        peer.packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
        const auto timeoutMs = static_cast<uint32_t>(timeoutSeconds_) * 1000;
        enet_peer_timeout(&peer, 0, timeoutMs, timeoutMs);
    }

    void keepAlive() {
        std::unique_lock lock{mutex};
        while (!wake_.wait_for(lock, std::chrono::milliseconds{100}, [this] { return stops_; })) {
            if (enet_time_get() - attendedAt_ < longestAbsenceMs || queuedBytes_ > largestQueue) continue;
            unattended_ = true;
            pump();
            unattended_ = false;
        }
    }

    void pump() {
        const uint32_t clock = enet_time_get();
        nowMs_ += static_cast<int32_t>(clock - std::exchange(clock_, clock));
        knock();
        pumping = this;
        // ENet stops at each datagram that is too long, and after 256 others.
        for (size_t work = 0; work < datagramsAtOnce;) {
            const int64_t before = flow.packetsIn;
            ENetEvent event{};
            const int result = enet_host_service(host_, &event, 0);
            if (result > 0) handle(event);
            while (enet_host_check_events(host_, &event) > 0) handle(event);
            const auto count = static_cast<size_t>(flow.packetsIn - before);
            if (result == 0 && count < 256) break;
            work += count + 1;
        }
        sweep();
        countSent();
    }

    void countSent() {
        const int64_t packets = std::exchange(host_->totalSentPackets, 0);
        flow.packetsOut += packets;
        flow.bytesOut += std::exchange(host_->totalSentData, 0) + packets * datagramHeaderBytes;
    }

    void knock() {
        if (!server_ || !calls_) return;
        if (nowMs_ > callMs) {
            enet_peer_reset(&host_->peers[0]);
            endCall({Cause::Silence, fmt::format("No OpenIW3 server answers at {}.", server_->text())});
        } else if (host_->peers[0].state == ENET_PEER_STATE_DISCONNECTED && nowMs_ >= nextKnockMs_) {
            nextKnockMs_ = nowMs_ + knockEveryMs;
            sendConnectionless(*server_, writeKnock(nonce_));
        }
    }

    void endCall(Parting why) {
        if (std::exchange(calls_, false))
            arrivals_.push_back({.kind = Arrival::Kind::Closed, .why = std::move(why)});
    }

    void takeCookie(const Address& from, std::string_view text) {
        const auto cookie = readCookie(text, nonce_);
        if (!cookie || !calls_ || host_->peers[0].state != ENET_PEER_STATE_DISCONNECTED) return;
        if (cookie->protocol != protocolVersion)
            return endCall(versionMismatch(cookie->protocol, protocolVersion));
        // A server with several addresses may answer from another than was called.
        const ENetAddress address = toEnet(from);
        enet_host_connect(host_, &address, laneCount, cookie->value);
    }

    void takeConnectionless(const Address& from, std::string_view text) {
        if (server_) return takeCookie(from, text);
        if (const auto nonce = readKnock(text)) {
            sendConnectionless(from, writeCookie(*nonce, {jar_.cookieFor(from, nowMs_), protocolVersion}));
        } else if (!unattended_ && connectionlessQueued_++ < connectionlessAtOnce) {
            arrivals_.push_back(
                {.kind = Arrival::Kind::Connectionless, .bytes = {text.begin(), text.end()}, .from = from});
        } else {
            ++flow.packetsIgnored;
        }
    }

    bool mayConnect(const Address& from, uint32_t cookie) {
        if (server_ || !jar_.accepts(cookie, from, nowMs_)) return false;
        const auto unopened = std::ranges::count_if(peers(), [&](const ENetPeer& peer) {
            return peer.state != ENET_PEER_STATE_DISCONNECTED && fromEnet(peer.address).host == from.host &&
                   !channelOf(peer).isOpen();
        });
        const size_t bucket = (from.host ^ nonce_) * 0x9E3779B97F4A7C15 >> 54;
        return unopened < unopenedPerHost && connects_[bucket].take(nowMs_);
    }

    bool mayReach(size_t index, const Address& from, size_t bytes) {
        if (index >= channels_.size() || fromEnet(host_->peers[index].address) != from) return false;
        // Small datagrams cost time too.
        constexpr size_t leastCharge = 128;
        Channel& channel = channels_[index];
        channel.bytesIn += static_cast<int64_t>(bytes) + datagramHeaderBytes;
        return server_ || channel.intake.take(nowMs_, static_cast<double>(std::max(bytes, leastCharge)));
    }

    // Whether ENet may see the datagram that it has just received.
    bool admits() {
        const base::ByteSpan datagram{host_->receivedData, host_->receivedDataLength};
        const Address from = fromEnet(host_->receivedAddress);
        ++flow.packetsIn;
        flow.bytesIn += static_cast<int64_t>(datagram.size()) + datagramHeaderBytes;
        if (const std::string_view text = base::asText(datagram); text.starts_with(connectionlessMark)) {
            takeConnectionless(from, text.substr(connectionlessMark.size()));
            return false;
        }
        const auto envelope = inspect(datagram, largestIncoming());
        const bool passes = envelope && (envelope->peer ? mayReach(*envelope->peer, from, datagram.size())
                                                        : mayConnect(from, envelope->cookie));
        flow.packetsIgnored += passes ? 0 : 1;
        return passes;
    }

    static ENetPacket* makePacket(Channel& channel, Lane lane, size_t bytes) {
        const bool isReliable = lane != Lane::Play;
        ENetPacket* packet = enet_packet_create(
            nullptr, bytes, isReliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
        if (packet == nullptr) throw std::bad_alloc{};
        channel.bytesOut += static_cast<int64_t>(bytes) + framingBytes;
        if (!isReliable) return packet;
        channel.backlogBytes += bytes;
        packet->userData = &channel;
        packet->freeCallback = [](ENetPacket* done) {
            size_t& backlog = static_cast<Channel*>(done->userData)->backlogBytes;
            backlog -= std::min(backlog, done->dataLength);
        };
        return packet;
    }

    static void post(ENetPeer& peer, Lane lane, ENetPacket* packet) {
        if (enet_peer_send(&peer, static_cast<uint8_t>(lane), packet) != 0) enet_packet_destroy(packet);
    }

    void postAsItIs(ENetPeer& peer, const Packet& bytes) {
        ENetPacket* packet = makePacket(channelOf(peer), Lane::Talk, bytes.size());
        std::ranges::copy(bytes, packet->data);
        post(peer, Lane::Talk, packet);
    }

    void occupy(const ENetPeer& peer) {
        channelOf(peer) = {.id = ++occupations_ * channels_.size() + peer.incomingPeerID,
                           .sinceMs = nowMs_,
                           .heardMs = nowMs_};
    }

    void vacate(const ENetPeer& peer, Parting why) {
        Channel& channel = channelOf(peer);
        if (channel.isOpen())
            arrivals_.push_back({.kind = Arrival::Kind::Closed, .channel = channel.id, .why = why});
        if (server_) endCall(std::move(why));
        channel = {};
    }

    void drop(ENetPeer& peer, Parting why) {
        enet_peer_disconnect_now(&peer, 0);
        vacate(peer, std::move(why));
    }

    void shakeHands(ENetPeer& peer, base::ByteSpan message) {
        Channel& channel = channelOf(peer);
        try {
            if (const auto answer = channel.cipher->advance(message, own_)) postAsItIs(peer, *answer);
        } catch (const base::Error& error) {
            return drop(peer, {Cause::Other, fmt::format("The connection is not safe: {}.", error.what())});
        }
        if (!channel.isOpen()) return;
        calls_ = false;
        arrivals_.push_back(
            {.kind = Arrival::Kind::Opened, .channel = channel.id, .from = fromEnet(peer.address)});
    }

    void take(ENetPeer& peer, Lane lane, base::ByteSpan sealed) {
        Channel& channel = channelOf(peer);
        if (!channel.cipher || (lane == Lane::Play && (unattended_ || !channel.isOpen()))) return;
        if (!channel.isOpen()) return shakeHands(peer, sealed);
        Arrival arrival{.channel = channel.id, .lane = lane};
        if (channel.cipher->open(lane, sealed, arrival.bytes)) {
            channel.heardMs = nowMs_;
            queuedBytes_ += sealed.size() + sizeof arrival;
            arrivals_.push_back(std::move(arrival));
            return;
        }
        ++flow.packetsIgnored;
        if (lane != Lane::Play) drop(peer, {Cause::Other, "A message was damaged on its way."});
    }

    void handle(const ENetEvent& event) {
        ENetPeer& peer = *event.peer;
        Channel& channel = channelOf(peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            occupy(peer);
            tune(peer);
            channel.cipher.emplace(!server_);
            if (server_) postAsItIs(peer, channel.cipher->opening());
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            take(peer, static_cast<Lane>(event.channelID), {event.packet->data, event.packet->dataLength});
            enet_packet_destroy(event.packet);
        } else {
            const bool fellSilent = nowMs_ - channel.heardMs >= int64_t{timeoutSeconds_} * 1000;
            vacate(peer, fellSilent ? Parting{Cause::Silence, "The connection timed out."}
                                    : Parting{Cause::Left, "The connection was closed."});
        }
    }

    // Frees what has been opening or closing for too long, and whoever does not take what is sent.
    void sweep() {
        for (ENetPeer& peer : peers()) {
            Channel& channel = channelOf(peer);
            if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
                if (channel.id != 0) vacate(peer, {Cause::Left, "The connection was closed."});
            } else if (channel.id == 0) {
                occupy(peer);
            } else if (!channel.isOpen() && !server_ && nowMs_ - channel.sinceMs > handshakeMs) {
                drop(peer, {});
            } else if (channel.backlogBytes > largestBacklog) {
                drop(peer, {Cause::Silence, "The connection is too slow."});
            }
        }
    }

    // ENet's hook has no place for a pointer of ours.
    static inline thread_local Inner* pumping = nullptr;

    KeyPair own_;
    std::optional<Address> server_;  // of a client
    bool calls_ = server_.has_value();
    uint64_t nonce_ = 0;
    int64_t nextKnockMs_ = 0;
    CookieJar jar_;
    std::vector<RateLimit> connects_{server_ ? 0U : 1024U, RateLimit{2, 32}};  // by a hash of the host

    ENetHost* host_ = nullptr;
    std::vector<Channel> channels_;
    uint64_t occupations_ = 0;
    int timeoutSeconds_ = 20;
    uint32_t clock_ = 0;  // ENet's, which wraps
    int64_t nowMs_ = 0;

    std::vector<Arrival> arrivals_;
    size_t queuedBytes_ = 0;
    size_t connectionlessQueued_ = 0;

    uint32_t attendedAt_ = 0;  // when the owner last received, by that clock
    bool unattended_ = false;  // the thread is at work
    bool stops_ = false;
    std::condition_variable wake_;
    std::thread keeper_;
};

Transport::Transport(const KeyPair& own, Listen listen)
    : inner_{std::make_unique<Inner>(own, listen.local, listen.furtherPorts, std::nullopt)} {}

Transport::Transport(const KeyPair& own, Call call)
    : inner_{std::make_unique<Inner>(own, call.local, 0, call.server)} {}

Transport::~Transport() = default;

Address Transport::address() const {
    return inner_->address();
}

void Transport::setTimeout(int seconds) {
    const std::lock_guard lock{inner_->mutex};
    inner_->setTimeout(seconds);
}

void Transport::receive(std::vector<Arrival>& arrivals) {
    const std::lock_guard lock{inner_->mutex};
    inner_->receive(arrivals);
}

void Transport::send(ChannelId channel, Lane lane, base::ByteSpan message) {
    const std::lock_guard lock{inner_->mutex};
    inner_->send(channel, lane, message);
}

void Transport::flush() {
    const std::lock_guard lock{inner_->mutex};
    inner_->flush();
}

void Transport::sendConnectionless(const Address& to, std::string_view text) {
    const std::lock_guard lock{inner_->mutex};
    inner_->sendConnectionless(to, text);
}

void Transport::hangUp(ChannelId channel) {
    const std::lock_guard lock{inner_->mutex};
    inner_->hangUp(channel);
}

void Transport::linger() {
    const std::lock_guard lock{inner_->mutex};
    for (const base::Stopwatch waited; inner_->isHangingUp() && waited.seconds() < 0.5;)
        base::sleepSeconds(0.002);
}

ChannelFacts Transport::factsOf(ChannelId channel) const {
    const std::lock_guard lock{inner_->mutex};
    return inner_->factsOf(channel);
}

Flow Transport::flow() const {
    const std::lock_guard lock{inner_->mutex};
    return inner_->flow;
}

}  // namespace oiw::net
