import { DragDropContext, Draggable, Droppable } from "@hello-pangea/dnd";
import { JOBS, reactForm } from "./kit.js";

const job = (name, index) => (
  <Draggable key={name} draggableId={name} index={index}>
    {(given) => <li ref={given.innerRef} {...given.draggableProps} {...given.dragHandleProps} style={{ padding: 12, border: "1px solid", ...given.draggableProps.style }}>{name}</li>}
  </Draggable>
);

export const list = () =>
  reactForm(JOBS, (jobs, set) => (
    <DragDropContext onDragEnd={({ source, destination }) => destination && set(jobs.toSpliced(source.index, 1).toSpliced(destination.index, 0, jobs[source.index]))}>
      <Droppable droppableId="jobs">{(given) => <ul ref={given.innerRef} {...given.droppableProps}>{jobs.map(job)}{given.placeholder}</ul>}</Droppable>
    </DragDropContext>
  ), (jobs) => jobs.join(" "));
