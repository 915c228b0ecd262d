// Both directions of the wire, and whatever the simulation then makes of a saved world or a command.
#include "empty_level.h"
#include "net/messages.h"
#include "sim/world.h"

namespace {

template <typename Action>
bool isAccepted(Action action) {
    try {
        action();
        return true;
    } catch (const oiw::base::Error&) {
        return false;
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const oiw::base::ByteSpan bytes{data, size};
    const oiw::sim::Level& level = emptyLevel();
    isAccepted([&] { oiw::net::decodeServerMessage(bytes, level); });
    isAccepted([&] { oiw::sim::deserialise(bytes, level); });

    oiw::net::ClientMessage message;
    if (!isAccepted([&] { oiw::net::decodeClientMessage(bytes, message); })) return 0;
    const auto* input = std::get_if<oiw::net::Input>(&message);
    if (input == nullptr || input->commands.empty()) return 0;
    // No legal command may bring the world to a state that cannot be sent.
    oiw::sim::World world{level, 1};
    oiw::sim::step(world, {.joins = {{}}});
    for (const oiw::sim::UserCmd& command : input->commands[0])
        oiw::net::encode(oiw::sim::step(world, {.commands = {{0, command}}}), level);
    return 0;
}
