// The voices of quick messages.
#pragma once

#include "net/chat.h"
#include "scene/sound/alias_names.h"

namespace oiw::client::names {

inline std::string quickVoice(std::string_view nationCode, const net::QuickMessage& message) {
    return std::string{nationCode}.append("_").append(message.voice);
}

inline std::vector<assets::AskedName> quickVoices() {
    static const std::vector<std::string> aliases = [] {
        std::vector<std::string> all;
        for (const auto& side : scene::names::nations) {
            for (const scene::names::Nation& nation : side) {
                for (const net::QuickMessage& message : net::quickMessages)
                    all.push_back(quickVoice(nation.code, message));
            }
        }
        return all;
    }();
    std::vector<assets::AskedName> asked;
    asked.reserve(aliases.size());
    for (const std::string& alias : aliases) asked.push_back({"sound", alias});
    return asked;
}

}  // namespace oiw::client::names
