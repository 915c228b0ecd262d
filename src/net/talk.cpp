#include "net/talk.h"

#include <algorithm>

#include "base/bit_codec.h"
#include "net/chat.h"
#include "net/variant_codec.h"

namespace oiw::net {
namespace talk {
namespace {

using base::Is;

template <typename Codec>
constexpr bool reads = std::is_same_v<Codec, base::BitReader>;

void octet(auto& codec, auto& value) {
    codec.integer(value, 0, UINT8_MAX);
}

void digest(auto& codec, auto& bytes) {
    for (auto& byte : bytes) octet(codec, byte);
}

void slot(auto& codec, auto& value) {
    codec.integer(value, 0, sim::nobody);
}

template <typename Codec>
void line(Codec& codec, auto& text, size_t maxBytes) {
    codec.text(text, maxBytes);
    if constexpr (reads<Codec>) text = cleanLine(text, maxBytes);
}

template <typename Codec>
void contentName(Codec& codec, auto& name) {
    codec.text(name, maxContentNameBytes);
    if constexpr (reads<Codec>) {
        if (!name.empty() && !isContentName(name))
            codec.fail("a map or a mod has a name that is not allowed");
    }
}

template <typename Codec>
void gunName(Codec& codec, auto& name) {
    codec.text(name, maxGunNameBytes);
    if constexpr (reads<Codec>) {
        if (!isGunName(name)) codec.fail("a gun has a name that is not allowed");
    }
}

void files(base::BitWriter& out, const std::vector<SharedFile>& list) {
    out.list(list, maxSharedFiles, [&](const SharedFile& file) {
        out.text(file.spelling, maxSharedPathBytes);
        out.integer(file.bytes, 0, maxSharedBytes);
        digest(out, file.digest);
    });
}

void files(base::BitReader& in, std::vector<SharedFile>& list) {
    size_t count = 0;
    in.integer(count, 0, maxSharedFiles);
    for (int64_t total = 0; list.size() < count;) {
        std::string spelling;
        in.text(spelling, maxSharedPathBytes);
        const auto path = SharedPath::parse(spelling);
        if (!path) in.fail(fmt::format("it offers the file '{}', which is not allowed", spelling));
        if (!list.empty() && list.back().path >= *path) in.fail("its files are out of order");
        SharedFile& file = list.emplace_back(SharedFile{*path, spelling});
        in.integer(file.bytes, 0, maxSharedBytes);
        digest(in, file.digest);
        if ((total += file.bytes) > maxSharedBytes) in.fail("its files are larger than 2 GiB");
    }
}

void describe(auto& codec, Is<Motion> auto& motion) {
    codec.choice(motion.kind, Motion::Kind::Kick);
    contentName(codec, motion.map);
    codec.optional(motion.mode, [&](auto& mode) { codec.choice(mode, sim::Mode::Sabotage); });
    slot(codec, motion.target);
}

// The protocol comes first in every version.
void describe(auto& codec, Is<Introduction> auto& introduction) {
    codec.integer(introduction.protocol, 0, UINT16_MAX);
    line(codec, introduction.name, sim::maxNameBytes);
    codec.integer(introduction.seats, 1, maxLocalPlayers);
    digest(codec, introduction.password);
}

void describe(auto& codec, Is<Offer> auto& offer) {
    octet(codec, offer.serial);
    line(codec, offer.serverName, maxServerNameBytes);
    codec.choice(offer.mode, sim::Mode::Sabotage);
    for (auto* parcel : {&offer.map, &offer.mod}) {
        contentName(codec, parcel->name);
        files(codec, parcel->files);
    }
    codec.list(offer.weapons, sim::maxWeapons, [&](auto& name) { codec.text(name, UINT8_MAX); });
    codec.integer(offer.spareWeapons, 0, sim::maxWeapons);
    for (auto* flag : {&offer.developer, &offer.usesInstall, &offer.sendsFiles}) codec.flag(*flag);
    codec.text(offer.mirror, maxMirrorBytes);
    codec.list(offer.maps, maxOfferedMaps, [&](auto& name) { contentName(codec, name); });
}

void describe(auto& codec, Is<Fetch> auto& fetch) {
    octet(codec, fetch.serial);
    octet(codec, fetch.ticket);
    codec.list(fetch.files, Fetch::maxFiles, [&](auto& file) { digest(codec, file); });
}

void describe(auto& codec, Is<Loaded> auto& loaded) {
    octet(codec, loaded.serial);
    codec.bits64(loaded.content.map);
    codec.bits64(loaded.content.weapons);
}

void describe(auto& codec, Is<Cargo> auto& cargo) {
    octet(codec, cargo.serial);
    codec.flag(cargo.isKillcam);
    codec.list(cargo.bytes, (1 << 20) - 1, [&](auto& byte) { octet(codec, byte); });
}

void describe(auto& codec, Is<Say> auto& say) {
    slot(codec, say.slot);
    codec.flag(say.teamOnly);
    line(codec, say.text, maxChatBytes);
}

void describe(auto& codec, Is<Call> auto& call) {
    slot(codec, call.slot);
    codec.integer(call.quickMessage, 0, quickMessages.size() - 1);
}

void describe(auto& codec, Is<Proposal> auto& proposal) {
    slot(codec, proposal.slot);
    describe(codec, proposal.motion);
}

void describe(auto& codec, Is<Ballot> auto& ballot) {
    slot(codec, ballot.slot);
    codec.flag(ballot.yes);
}

void describe(auto& codec, Is<Suicide> auto& suicide) {
    slot(codec, suicide.slot);
}

void describe(auto& codec, Is<ChatLine> auto& chat) {
    slot(codec, chat.speaker);
    line(codec, chat.name, sim::maxNameBytes);
    codec.flag(chat.teamOnly);
    line(codec, chat.text, maxChatBytes);
    codec.optional(chat.quickMessage,
                   [&](auto& number) { codec.integer(number, 0, quickMessages.size() - 1); });
}

void describe(auto& codec, Is<Poll> auto& poll) {
    codec.choice(poll.state, Poll::State::Failed);
    describe(codec, poll.motion);
    for (auto* name : {&poll.caller, &poll.target}) line(codec, *name, sim::maxNameBytes);
    for (auto* count : {&poll.yes, &poll.no, &poll.needed}) octet(codec, *count);
    codec.integer(poll.leftMs, 0, UINT16_MAX);
    codec.flag(poll.mayVote);
}

void describe(auto& codec, Is<Pings> auto& pings) {
    codec.list(pings.milliseconds, sim::maxPlayers, [&](auto& ping) {
        slot(codec, ping.first);
        codec.integer(ping.second, 0, 999);
    });
}

void describe(auto& codec, Is<GunOrder> auto& order) {
    octet(codec, order.serial);
    codec.list(order.names, GunOrder::maxNames, [&](auto& name) { gunName(codec, name); });
}

void describe(auto& codec, Is<GunNews> auto& news) {
    octet(codec, news.serial);
    describeGun(codec, news.gun);
}

void describe(auto& codec, Is<GunRefusal> auto& refusal) {
    octet(codec, refusal.serial);
    gunName(codec, refusal.name);
    codec.choice(refusal.reason, GunRefusal::Reason::NoRoom);
}

void describe(auto& codec, Is<Parting> auto& parting) {
    codec.choice(parting.cause, Cause::Left);
    line(codec, parting.reason, maxReasonBytes);
}

void describeAny(auto& codec, auto& message) {
    if constexpr (requires { message.index(); }) {
        describeVariant(codec, message, [&](auto& body) { describeAny(codec, body); });
    } else {
        describe(codec, message);
    }
}

Packet encodeAny(const auto& message) {
    base::BitWriter out;
    describeAny(out, message);
    return std::move(out).finish();
}

template <typename Message>
Message decodeAny(base::ByteSpan packet, std::string_view source) {
    base::BitReader in{packet, source};
    Message message;
    describeAny(in, message);
    in.finish();
    return message;
}

}  // namespace
}  // namespace talk

Packet encodeTalk(const ClientTalk& talk) {
    return talk::encodeAny(talk);
}

Packet encodeTalk(const ServerTalk& talk) {
    return talk::encodeAny(talk);
}

ClientTalk decodeClientTalk(base::ByteSpan packet) {
    return talk::decodeAny<ClientTalk>(packet, "a message from a client");
}

ServerTalk decodeServerTalk(base::ByteSpan packet) {
    return talk::decodeAny<ServerTalk>(packet, "a message from the server");
}

Digest proofOfPassword(std::string_view password, const Digest& transcript) {
    return digestOf({base::asBytes("OpenIW3 password"), transcript, base::asBytes(password)});
}

}  // namespace oiw::net
