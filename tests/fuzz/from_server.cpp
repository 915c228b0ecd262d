// All that a client decodes of what a server sends, and what its prediction and timeline then make of it.
#include "conversation.h"
#include "net/transport/cipher.h"
#include "net/transport/gate.h"
#include "server/stand_in_guns.h"

namespace oiw::test {
namespace {

net::Packet usualOffer() {
    const net::Parcel map{"mp_a", {{net::SharedPath::parse("mp_a.ff").value(), "MP_A.ff", 100}}};
    return net::encodeTalk(net::ServerTalk{net::Offer{.serverName = "Name",
                                                      .map = map,
                                                      .weapons = {"m16_mp"},
                                                      .mirror = "mirror",
                                                      .maps = {"mp_a", "mp_b"}}});
}

// A gun's figures come from the server, and the client's prediction runs on them.
void carryToldGun(base::ByteSpan bytes) {
    static const net::Packet usual = [] {
        assets::Weapon gun{
            .name = "t5:ak47_mp", .clipSize = 30, .startAmmo = 90, .damage = 40, .fireTime = 100};
        gun.ammunition.name = "t5:ak47";
        return net::encodeTalk(net::ServerTalk{net::GunNews{0, net::figuresOf(gun)}});
    }();
    const net::ServerTalk talk = net::decodeServerTalk(damaged({usual}, bytes)[0]);
    const auto* news = std::get_if<net::GunNews>(&talk);
    if (news == nullptr) return;
    assets::Weapon gun = net::weaponOf(news->gun);
    server::dressAsNearest(gun, emptyLevel().weapons);
    assets::ClipMap map;
    map.models.emplace_back();
    sim::Level level = sim::makeLevel(map, {}, assets::Library{}, {gun});
    level.spawns.emplace_back();
    sim::World world{level, 1};
    sim::step(world, {.joins = {{.name = "One"}}});
    for (uint8_t number = 1; number < 40; ++number) {
        sim::UserCmd command;
        command.number = number;
        command.buttons = sim::button::attack | sim::button::aim;
        sim::step(world, {.commands = {{0, command}}});
    }
}

void visit(base::ByteSpan bytes) {
    static const Conversation conversation;
    static const net::KeyPair key;
    net::readCookie(base::asText(bytes), 0);
    attempt([&] { net::Cipher{false}.advance(bytes, key); });
    attempt([&] { net::decodeServerTalk(bytes); });
    attempt([&] { net::decodeServerTalk(damaged({usualOffer()}, bytes)[0]); });

    attempt([&] { carryToldGun(bytes); });

    client::Connection connection{emptyLevel(), {"One", "Two"}, client::Pace::Network};
    net::FrameReader reader{emptyLevel()};
    std::vector<net::Packet> frames = damaged(conversation.frames, bytes);
    frames.emplace_back(bytes.begin(), bytes.end());
    attempt([&] {
        connection.take(net::KillcamReader{emptyLevel()}.read(damaged({conversation.killcam}, bytes)[0]));
    });
    attempt([&] {
        for (const net::Packet& frame : frames) {
            connection.take(readFrame(reader, frame));
            connection.endTick();
            connection.show(0.5F);
            net::CommandPacket answer{.receipt = reader.receipt()};
            answer.commands = std::get<net::Input>(connection.compose()).commands;
            base::BitWriter out;
            net::writeCommands(out, answer);
        }
    });
}

}  // namespace
}  // namespace oiw::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    oiw::test::visit({data, size});
    return 0;
}
