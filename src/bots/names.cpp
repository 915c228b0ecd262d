#include <array>

#include "bots/bots.h"

namespace oiw::bots {

std::string botName(size_t index) {
    constexpr std::array callsigns{"Anvil",  "Badger",  "Cinder", "Dagger", "Ember",   "Flint",
                                   "Gravel", "Harrier", "Ibex",   "Jackal", "Kestrel", "Lynx",
                                   "Magpie", "Nettle",  "Osprey", "Pylon",  "Quartz",  "Rivet",
                                   "Sleet",  "Talon",   "Umber",  "Vector", "Wasp",    "Zenith"};
    const std::string name = callsigns[index % callsigns.size()];
    return index < callsigns.size() ? name : name + " " + std::to_string(index / callsigns.size() + 1);
}

}  // namespace oiw::bots
