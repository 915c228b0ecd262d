#include "bots/persona.h"

#include <array>

namespace oiw::bots {

Persona dealPersona(base::Random random) {
    struct Kind {
        float share;
        Persona persona;
    };
    constexpr std::array<Kind, 5> kinds{{{0.26F, {Style::Rusher, "rusher", 1.5F, 0.45F, 0.5F}},
                                         {0.32F, {Style::Rifleman, "rifleman", 1, 0.95F, 0.9F}},
                                         {0.18F, {Style::Flanker, "flanker", 1, 0.8F, 2}},
                                         {0.17F, {Style::Anchor, "anchor", 0.5F, 1.7F, 0.9F}},
                                         {0.07F, {Style::Sniper, "sniper", 0.35F, 2.1F, 1}}}};
    float left = random.unit();
    for (const Kind& kind : kinds) {
        left -= kind.share;
        if (left < 0) return kind.persona;
    }
    return {};
}

}  // namespace oiw::bots
