// All that a server decodes of what a client sends, and what its match then makes of it.
#include "conversation.h"
#include "net/transport/cipher.h"
#include "net/transport/gate.h"
#include "net/transport/transport.h"
#include "server/online/forum.h"
#include "server/stand_in_guns.h"

namespace oiw::test {
namespace {

void hearTalk(base::ByteSpan bytes, const sim::Snapshot& full) {
    const net::ClientTalk talk = net::decodeClientTalk(bytes);
    const auto* speech = std::get_if<net::Speech>(&talk);
    if (speech == nullptr) return;
    server::Forum forum{{}};
    forum.beginMap({"mp_a"});
    // Whatever is passed on must be fit to send.
    forum.enter(1, [](const net::News& news) { net::encodeTalk(net::ServerTalk{news}); });
    forum.seat(1, {0, 1});
    forum.hear(1, *speech, full);
    forum.advance(4000);
}

// A refusal repeats the name, so that must be fit to send.
void hearGunOrder(base::ByteSpan bytes) {
    static const net::Packet usual =
        net::encodeTalk(net::ClientTalk{net::GunOrder{0, {"t5:ak47_extclip_reflex_mp", "t4:colt_mp"}}});
    const net::ClientTalk talk = net::decodeClientTalk(damaged({usual}, bytes)[0]);
    const auto* order = std::get_if<net::GunOrder>(&talk);
    if (order == nullptr) return;
    for (const std::string& name : order->names) {
        OIW_ASSERT(net::isGunName(name));
        server::titleOfGunName(name);
        net::encodeTalk(net::ServerTalk{net::GunRefusal{0, name}});
    }
}

void serve(base::ByteSpan bytes) {
    static const Conversation conversation;
    static const net::KeyPair key;
    net::inspect(bytes, net::largestClientMessage);
    net::readKnock(base::asText(bytes));
    attempt([&] { net::Cipher{true}.advance(bytes, key); });

    LineEnd end;
    std::vector<net::Packet> packets = damaged(conversation.fromClient, bytes);
    packets.insert(packets.end(), 2, {bytes.begin(), bytes.end()});
    for (size_t index = 0; index < packets.size(); index += 2) {
        attempt([&] { end.line->take({0, false, packets[index]}); });
        attempt([&] { end.line->takeCommands(packets[index + 1]); });
        end.tick();
    }
    attempt([&] { hearGunOrder(bytes); });
    attempt([&] { hearTalk(bytes, end.server.snapshot()); });
}

}  // namespace
}  // namespace oiw::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    oiw::test::serve({data, size});
    return 0;
}
