// The parts of effects and menus that the later games keep as CoD4 does.
#pragma once

#include <functional>

#include "assets/effect.h"
#include "assets/menu.h"
#include "formats/zone/exchange.h"

namespace oiw::formats::zone::iw3 {

// `each` finds the element's role set.
void exchangeEffect(const Exchange& io, assets::Effect& effect,
                    const std::function<void(const Exchange&, assets::EffectElement&)>& each);

// Once its type is set. All but its trail, hull, count of cells and `usesItemClip`.
void exchangeElementFigures(const Exchange& io, assets::EffectElement& element);

// An operator may have any number up to `last`.
void exchangeMenu(const Exchange& io, assets::Menu& menu, assets::MenuOperator last);

}  // namespace oiw::formats::zone::iw3
