// Times Jolt's updates. Include <tnx/JoltBridge.h>.
#pragma once

#include <tnx/detail/JoltMotion.h>

#include <Jolt/Physics/PhysicsStepListener.h>
#include <Jolt/Physics/StateRecorder.h>

namespace tnx::detail {

/// Adds up collision steps. It is a template since OnStep's parameters changed within Jolt 5.
template <class OnStepSignature> struct StepAdder;
template <class... Parameters>
struct StepAdder<void (JPH::PhysicsStepListener::*)(Parameters...)> final
    : JPH::PhysicsStepListener {
    double Seconds = 0;

    void OnStep(Parameters... step) override { Seconds += static_cast<double>(LengthOf(step...)); }

private:
    static float LengthOf(float seconds, const JPH::PhysicsSystem& /*physics*/) { return seconds; }
    static float LengthOf(const auto& context) { return context.mDeltaTime; }
};

/// A stopwatch on simulated time. Jolt itself only remembers its last collision step, and not how
/// many of them made the update. It is a listener of the physics system only while it runs.
class JoltClock {
public:
    explicit JoltClock(JPH::PhysicsSystem& physics) : m_Physics(&physics) {}
    JoltClock(const JoltClock& other) : m_Physics(other.m_Physics) { *this = other; }
    JoltClock& operator=(const JoltClock& other) {
        if (this != &other) {
            SetRunning(false);
            m_Physics = other.m_Physics;
            m_Steps.Seconds = other.m_Steps.Seconds;
            m_LastLap = other.m_LastLap;
            SetRunning(other.m_Running);
        }
        return *this;
    }
    ~JoltClock() { SetRunning(false); }

    void Start() { SetRunning(true); }

    /// Stops if Jolt has stepped since the start, and says whether it did.
    bool FinishLap() {
        if (m_Steps.Seconds <= 0) {
            return false;
        }
        m_LastLap = static_cast<float>(m_Steps.Seconds);
        m_Steps.Seconds = 0;
        SetRunning(false);
        return true;
    }

    /// In seconds; 0 before the first.
    [[nodiscard]] float LastLap() const { return m_LastLap; }

    void SaveState(JPH::StateRecorder& recorder) const {
        recorder.Write(m_Steps.Seconds);
        recorder.Write(m_LastLap);
        recorder.Write(m_Running);
    }

    void RestoreState(JPH::StateRecorder& recorder) {
        bool running = false;
        recorder.Read(m_Steps.Seconds);
        recorder.Read(m_LastLap);
        recorder.Read(running);
        SetRunning(running);
    }

private:
    void SetRunning(bool running) {
        if (running && !m_Running) {
            m_Physics->AddStepListener(&m_Steps);
        } else if (!running && m_Running) {
            m_Physics->RemoveStepListener(&m_Steps);
        }
        m_Running = running;
    }

    JPH::PhysicsSystem* m_Physics;
    StepAdder<decltype(&JPH::PhysicsStepListener::OnStep)> m_Steps;
    float m_LastLap = 0;
    bool m_Running = false;
};

} // namespace tnx::detail
