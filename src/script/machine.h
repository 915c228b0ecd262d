// Runs a Program. A Machine is plain state, as the World that holds it is: it can be copied, saved and hashed
// with its waiting threads, and it reaches nothing but the Host that each call gives it.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/bit_codec.h"
#include "base/random.h"
#include "script/limits.h"
#include "script/program.h"

namespace oiw::script {

inline constexpr int frameMs = 50;

// Which of the host's things an object stands for. Kind 0 is none: a struct.
struct Binding {
    uint8_t kind = 0;
    uint16_t index = 0;

    bool operator==(const Binding&) const = default;
};

// What ended a thread.
struct Fault {
    struct Place {
        std::string file;
        int line = 0;
        std::string function;
    };

    std::string message;
    std::vector<Place> stack;  // innermost first, and cut to a readable length
    std::string missingFile;   // its path, if the call was into a file that is not there
};

class Machine;

// A call to a built-in. Each accessor throws a base::Error, naming the parameter, for one that is absent or
// of another type.
class Call {
public:
    Call(Machine& runBy, Value on, std::span<const Value> with) : machine{runBy}, self{on}, arguments{with} {}

    bool has(size_t index) const {
        return index < arguments.size() && arguments[index].type != Type::Undefined;
    }
    Value value(size_t index) const;       // undefined where absent
    int integer(size_t index) const;       // a float is cut towards zero
    float real(size_t index) const;        // an integer too; finite
    Vec3 vector(size_t index) const;       // finite
    std::string text(size_t index) const;  // a localized string's key, a number and a vector too

    Machine& machine;
    Value self;
    std::span<const Value> arguments;
};

// A base::Error thrown by any of the first three ends the calling thread with a Fault.
class Host {
public:
    virtual ~Host() = default;

    virtual Value call(size_t native, Call& call) = 0;
    // Nothing, or false, where this kind of object has no such field: then it is the script's own.
    virtual std::optional<Value> get(Binding object, size_t field) = 0;
    virtual bool set(Binding object, size_t field, Call& value) = 0;  // the value is argument 0

    virtual void report(const Fault& fault) = 0;
    virtual void print(std::string_view line) = 0;  // for the developer's console
    virtual base::Random& random() = 0;
};

class Machine {
public:
    // The program must outlive the machine. A thread may take `threadSteps` in one frame, and all together
    // four times as many.
    explicit Machine(const Program& program, int64_t threadSteps = defaultThreadSteps);
    ~Machine();
    Machine(const Machine& other);
    Machine& operator=(const Machine& other);
    Machine(Machine&& other) noexcept;
    Machine& operator=(Machine&& other) noexcept;

    // Runs a new thread until it first waits. Not from inside a built-in. An undefined `self` is `level`,
    // and an undefined `function` does nothing.
    void start(Host& host, Value function, Value self, std::span<const Value> arguments = {});
    // Ends the threads that end on `name`, and makes those that wait for it ready. From a built-in too.
    void notify(Value object, std::string_view name, std::span<const Value> arguments = {});
    // Runs the threads that are ready, without time passing.
    void runReady(Host& host);
    // One frame passes: runs those that are ready, then those whose wait is over, then `waittillframeend`s.
    void runFrame(Host& host);
    // The same in two parts, for a host that notifies at the new frame's time. In the first no thread runs.
    void beginFrame();
    void finishFrame(Host& host);
    // Whether a thread waits for, or ends on, `name`.
    bool isWatched(Value object, std::string_view name) const;
    // For a built-in that takes long: a call counts as 100 steps by itself, and a step is a few nanoseconds.
    void charge(int64_t steps);

    size_t threadCount() const;
    size_t heapBytes() const;  // garbage included
    int64_t timeMs() const;    // what getTime() gives
    Value level() const;
    Value game() const;  // the array that `game` now holds

    // A new value is safe until the built-in returns or, outside one, until threads next run.
    Value string(std::string_view text);
    Value localizedString(std::string_view key);
    Value array(std::span<const Value> elements = {});
    Value dictionary(std::span<const std::pair<std::string_view, Value>> entries);
    // A bound object lives until it is released.
    Value object(Binding binding = {});
    // The object is no longer defined, and the threads that wait on it end, after those now ready have run.
    void release(Value object);

    bool isDefined(Value value) const;
    std::string_view text(Value string) const;             // of either kind of string, until the next is made
    std::optional<std::string> toText(Value value) const;  // as Call::text
    std::string_view describe(Value value) const;          // for messages: "an array"
    Binding binding(Value object) const;                   // none for any other value, and once released
    Value field(Value object, std::string_view name) const;  // the script's own; `name` in lower case
    void setField(Value object, std::string_view name, Value value);
    size_t size(Value array) const;
    Value element(Value array, int index) const;  // undefined where there is none, or for another value
    Value element(Value array, std::string_view key) const;

    // A new round: all threads and objects are gone, but `game` keeps whatever in it is not an object.
    void restart();

    void write(base::BitWriter& writer) const;
    // Throws for bytes that `write` could not have made with this program.
    void read(base::BitReader& reader);
    // For checking the host's own saved values: whether it is an object that is bound to `binding`.
    bool isBound(Value value, Binding binding) const;
    size_t boundCount() const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

}  // namespace oiw::script
