// Several attachments on one gun. CoD4 has a weapon file for each single attachment; a combination is the
// plain gun with each of those files' changes, and is named like them: m4_reflex_silencer_mp.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "assets/weapon.h"

namespace oiw::sim {

// In the order in which names hold them.
inline constexpr std::array<std::string_view, 5> attachmentWords{"acog", "reflex", "silencer", "grip", "gl"};

// The name that a gun would have with one more attachment.
std::string withAttachment(std::string_view gun, std::string_view attachment);

// Every way to put two or three of a sight, a silencer and a grip on a gun that has them singly.
std::vector<assets::Weapon> combineAttachments(std::span<const assets::Weapon> weapons);

}  // namespace oiw::sim
