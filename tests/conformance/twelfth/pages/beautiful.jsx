import { useState } from "react";
import { DragDropContext, Draggable, Droppable } from "react-beautiful-dnd";
import "./forms.css";
import { page } from "../mount.js";
import { STEPS, save } from "../shared.js";

function Lanes({ start, report }) {
  const [lanes, setLanes] = useState(start);
  const drop = ({ source, destination, draggableId }) => {
    if (!destination) return;
    const next = structuredClone(lanes);
    next[source.droppableId].splice(source.index, 1);
    next[destination.droppableId].splice(destination.index, 0, draggableId);
    setLanes(next);
    save(report(draggableId, destination.droppableId, next));
  };
  return (
    <DragDropContext onDragEnd={drop}>
      <div className="board">
        {Object.entries(lanes).map(([lane, steps]) => (
          <section key={lane}>
            <h2>{lane}</h2>
            <Droppable droppableId={lane}>
              {(list) => (
                <ul className="cards" ref={list.innerRef} {...list.droppableProps}>
                  {steps.map((step, index) => (
                    <Draggable key={step} draggableId={step} index={index}>
                      {(item) => (
                        <li className="card" ref={item.innerRef} {...item.draggableProps} {...item.dragHandleProps}>
                          {step}
                        </li>
                      )}
                    </Draggable>
                  ))}
                  {list.placeholder}
                </ul>
              )}
            </Droppable>
          </section>
        ))}
      </div>
    </DragDropContext>
  );
}

export const list = page(() => <Lanes start={{ Steps: STEPS }} report={(step, lane, lanes) => lanes[lane]} />);
export const board = page(() => (
  <Lanes start={{ Waiting: STEPS.slice(1), Started: ["Weigh"] }} report={(step, lane) => `${step} in ${lane}`} />
));
