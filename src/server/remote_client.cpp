#include "server/remote_client.h"

#include <algorithm>

#include "base/log.h"
#include "sim/schema.h"

namespace oiw::server {

std::optional<net::Hello> RemoteClient::receive(const sim::Level& level) {
    std::optional<net::Hello> hello;
    try {
        while (const auto packet = link_->receive()) {
            const net::ClientMessage message = net::decodeClientMessage(*packet);
            if (const auto* input = std::get_if<net::Input>(&message)) {
                accept(*input);
            } else if (slots_.empty()) {
                hello = std::get<net::Hello>(message);
            }
        }
    } catch (const base::Error& error) {
        refuse(error.what(), level);
        return std::nullopt;
    }
    return hello;
}

void RemoteClient::admit(std::vector<sim::Slot> slots) {
    slots_ = std::move(slots);
    queues_.resize(slots_.size());
}

void RemoteClient::refuse(std::string reason, const sim::Level& level) {
    base::logDebug("dropped a client: {}", reason);
    link_->send(net::encode(net::Refusal{std::move(reason)}, level));
    dropped_ = true;
}

void RemoteClient::accept(const net::Input& input) {
    while (!owedEvents_.empty() && owedEvents_.front().number <= input.lastEvent) owedEvents_.pop_front();
    for (size_t player = 0; player < std::min(queues_.size(), input.commands.size()); ++player) {
        CommandQueue& queue = queues_[player];
        for (const sim::UserCmd& command : input.commands[player]) {
            if (command.number <= queue.newest) continue;
            queue.newest = command.number;
            if (queue.waiting.size() == maxWaitingCommands) queue.waiting.pop_front();
            queue.waiting.push_back(command);
        }
    }
}

void RemoteClient::takeCommands(std::vector<sim::PlayerCommand>& commands) {
    for (size_t player = 0; player < queues_.size(); ++player) {
        CommandQueue& queue = queues_[player];
        queue.saved = std::min(queue.saved + 1, maxSavedCommands);
        for (; queue.saved > 0 && !queue.waiting.empty(); --queue.saved) {
            commands.push_back({slots_[player], queue.waiting.front()});
            queue.waiting.pop_front();
        }
    }
}

void RemoteClient::send(const sim::Snapshot& full, const sim::Level& level) {
    if (slots_.empty() || dropped_) return;
    sim::Snapshot cut = sim::cutFor(full, slots_);
    owedEvents_.insert(owedEvents_.end(), cut.events.begin(), cut.events.end());
    if (owedEvents_.size() > maxOwedEvents) {
        refuse("the connection timed out", level);
        return;
    }
    const auto count = static_cast<ptrdiff_t>(std::min(owedEvents_.size(), sim::schema::maxEventsInSnapshot));
    cut.events.assign(owedEvents_.begin(), owedEvents_.begin() + count);
    link_->send(net::encode(std::move(cut), level));
}

}  // namespace oiw::server
